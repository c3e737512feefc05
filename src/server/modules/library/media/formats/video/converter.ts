import { rm, stat } from 'node:fs/promises';
import { LIMITS, VIDEO_LIMITS } from '#contract/limits.ts';
import { type Converter, type Rendition, type Source, unplayable } from '../format.ts';
import { isDamagedMp4 } from './damage.ts';
import { isHdr, pictureArguments, soundArguments } from './encoding.ts';
import { inputArguments, run, videoThumbnail } from './ffmpeg.ts';
import { type Probe, probeVideo } from './probe.ts';
import { endsWithWholePacket } from './program-stream.ts';
import { FULL_HD, isCutShort, pictureFits, scaleFor, type Target } from './rules.ts';
import { demandWithinLimits, readStreams, type Streams } from './streams.ts';

/** These keep the time at which each frame is shown, which a copy needs. */
const COPIED_FROM = ['mov', 'matroska', 'mpegts', 'flv'];
/** These do not state their length, so ffprobe guesses it. */
const STREAMED = ['mpegts', 'mpeg', 'mpegvideo'];
/** Their size shows a cut. Recordings in them often have a broken packet, which every player passes over. */
const FORGIVEN = ['mpegts', 'avi', 'asf'];
const ASF_LAST_PICTURE_SECONDS = 10;

/** A picture that had to shrink by more than this gets a second rendition. */
const WORTH_A_LARGER_ONE = 0.8;

type OnProgress = (share: number) => void;

interface EncodedVideo {
  path: string;
  probe: Probe;
}

/** Undefined if the source turns out to be damaged. */
async function writeMp4(
  source: Source,
  streams: Streams,
  { path, picture, onProgress }: { path: string; picture: string[]; onProgress?: OnProgress },
): Promise<EncodedVideo | undefined> {
  const { container, video, duration } = streams;
  const { baseSeconds, secondsPerSecond, mostSeconds } = VIDEO_LIMITS;
  // An MPG that begins in mid-stream begins with broken frames.
  const forgiven = FORGIVEN.includes(container) || (container === 'mpeg' && (await endsWithWholePacket(source.path)));
  const { outcome, stderr } = await run(
    'ffmpeg',
    source,
    [
      ...(forgiven ? [] : ['-xerror']),
      ...['-y', '-progress', 'pipe:1', ...inputArguments(source.path)],
      ...['-map', `0:${video.index}`, ...picture, ...soundArguments(streams)],
      ...['-map_metadata', '-1', '-map_chapters', '-1', '-fflags', '+bitexact', '-max_muxing_queue_size', '4096'],
      ...['-fs', String(LIMITS.mediaBytes), '-movflags', '+faststart', '-f', 'mp4', `file:${path}`],
    ],
    {
      seconds: Math.min(mostSeconds, baseSeconds + secondsPerSecond * (duration ?? mostSeconds)),
      onLine(line) {
        const [, microseconds] = /^out_time_us=(\d+)/.exec(line) ?? [];
        if (microseconds && duration) onProgress?.(Number(microseconds) / 1e6 / duration);
      },
    },
  );
  if (/Decoder .*not found|no decoder found/i.test(stderr)) throw unplayable('uploads.unknown_codec');
  if (outcome !== 'ok' || /File ended prematurely|partial file/.test(stderr)) return undefined;
  if ((await stat(path)).size >= LIMITS.mediaBytes) throw unplayable('uploads.video_too_heavy');
  const probe = await probeVideo({ ...source, path });
  if ('fault' in probe) return undefined;
  demandWithinLimits(probe);
  // ASF does not say how long its last picture stands.
  const end = probe.duration + (container === 'asf' ? Math.min(ASF_LAST_PICTURE_SECONDS, probe.duration / 2) : 0);
  return duration && !STREAMED.includes(container) && isCutShort(end, duration) ? undefined : { path, probe };
}

function mayBeCopied(streams: Streams, target: Target): boolean {
  const { container, video, rotated } = streams;
  if (!COPIED_FROM.includes(container) || video.codec_name !== 'h264' || !/^yuvj?420p$/.test(video.pix_fmt ?? ''))
    return false;
  return !rotated && !isHdr(video) && scaleFor(streams, target) === 1;
}

/** A picture that may fit is copied first, which takes a moment, and the copy is then judged like any MP4. */
export async function makeMp4(
  source: Source,
  streams: Streams,
  target: Target,
  onProgress?: OnProgress,
): Promise<EncodedVideo> {
  const path = `${source.path}.${target.shortSide}.mp4`;
  if (mayBeCopied(streams, target)) {
    const copy = await writeMp4(source, streams, { path, picture: ['-c:v', 'copy'] });
    if (copy && pictureFits(copy.probe, target) && !(await isDamagedMp4(path))) return copy;
    await rm(path, { force: true });
  }
  const encoded = await writeMp4(source, streams, { path, picture: pictureArguments(streams, target), onProgress });
  if (!encoded) throw unplayable('uploads.damaged');
  return encoded;
}

export async function convertVideo(source: Source, onProgress?: OnProgress): Promise<Rendition> {
  const streams = await readStreams(source);
  const { path, probe } = await makeMp4(source, streams, FULL_HD, onProgress);
  const { duration } = probe;
  const thumbnail = await videoThumbnail({ ...source, path }, duration);
  if (!thumbnail) throw unplayable('uploads.damaged');
  const followUp = scaleFor(streams, FULL_HD) < WORTH_A_LARGER_ONE ? 'larger' : undefined;
  const size = { width: Math.round(streams.width), height: Math.round(streams.height) };
  return { kind: 'video', ...size, duration, thumbnail, files: [{ path, type: 'video/mp4', followUp }] };
}

export const videoConverter: Converter = {
  name: 'video',
  lane: { name: 'video', concurrency: 2, perAccount: 1 },
  convert: convertVideo,
};
