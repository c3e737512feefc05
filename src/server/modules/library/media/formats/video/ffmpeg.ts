import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { VIDEO_LIMITS } from '#contract/limits.ts';
import type { LocalFile } from '#server/kernel/files/files.ts';
import type { Settings } from '#server/kernel/platform/settings.ts';
import { findProgram } from '#server/kernel/workers/programs.ts';
import { type ProgramResult, runProgram } from '#server/kernel/workers/run-program.ts';
import { type Source, THUMBNAIL_SIDE, unplayable } from '../format.ts';
import { thumbnailOf } from '../pictures/converter.ts';

/**
 * Only containers that hold their own data. Playlists and concat scripts, which name other files, are not among them,
 * and ffmpeg follows a MOV's data references only when it is asked to.
 */
const CONTAINERS = 'mov,matroska,avi,asf,mpeg,mpegvideo,mpegts,flv';
/** Each thread takes memory, so a large machine would pass the cap. */
export const THREADS = availableParallelism() > 8 ? ['-threads', '8'] : [];
const QUICK_SECONDS = 60;

/** The only way in which a stranger's file is given to ffmpeg or ffprobe. */
export function inputArguments(path: string): string[] {
  return [
    ...['-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS],
    ...['-max_pixels', String(VIDEO_LIMITS.side ** 2), ...THREADS, '-i', `file:${path}`],
  ];
}

export function hasFfmpeg(settings: Settings): boolean {
  return Boolean(findProgram(settings, 'ffmpeg') && findProgram(settings, 'ffprobe'));
}

/** Throws for whatever is not the file's own fault, and for a cap that was passed. */
export async function run(
  name: 'ffmpeg' | 'ffprobe',
  { path, settings, signal }: Source,
  args: string[],
  { seconds = QUICK_SECONDS, onLine }: { seconds?: number; onLine?(line: string): void } = {},
): Promise<ProgramResult> {
  const program = findProgram(settings, name);
  if (!program) throw unplayable('uploads.needs_ffmpeg');
  const caps = { seconds, megabytes: VIDEO_LIMITS.megabytes };
  const result = await runProgram(program, ['-v', 'error', ...args], {
    folder: dirname(path),
    ...caps,
    signal,
    onLine,
  });
  const { outcome, stderr } = result;
  if (outcome === 'ok') return result;
  if (/No space left/i.test(stderr)) throw unplayable('errors.disk_full');
  if (outcome === 'timeout' || /Cannot allocate memory|malloc of size/.test(stderr))
    throw unplayable('uploads.video_too_heavy');
  // As when the machine shuts down. That is worth another try.
  if (outcome === 'killed' || /received signal/.test(stderr))
    throw new Error(`${name} was killed. ${stderr.slice(-500)}`);
  const [, part] = /(?:No such filter:|Unknown encoder) '(\w+)'/.exec(stderr) ?? [];
  if (part) throw unplayable('uploads.ffmpeg_lacks', { part });
  return result;
}

/** Undefined if no picture can be decoded. */
export async function videoThumbnail(source: Source, duration: number): Promise<LocalFile | undefined> {
  const frame = `${source.path}.png`;
  const side = 2 * THUMBNAIL_SIDE;
  // Many videos begin with black. What no other frame depends on is not decoded on the way.
  for (const seek of [['-skip_frame', 'noref', '-ss', String(Math.min(1, duration / 2))], []]) {
    await run('ffmpeg', source, [
      ...['-y', '-skip_loop_filter', 'all', ...seek, ...inputArguments(source.path), '-map', '0:V:0', '-frames:v', '1'],
      ...['-vf', `scale='min(${side},iw)':'min(${side},ih)':force_original_aspect_ratio=decrease`],
      ...['-compression_level', '0', '-update', '1', '-f', 'image2', `file:${frame}`],
    ]);
    const thumbnail = await thumbnailOf({ ...source, path: frame });
    if (thumbnail) return thumbnail;
  }
  return undefined;
}
