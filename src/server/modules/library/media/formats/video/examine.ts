import type { TextKey } from '#contract/texts.ts';
import { hashOfFile } from '#server/kernel/files/files.ts';
import { flush } from '#server/kernel/storage/disk.ts';
import { cpuLane, inLane } from '#server/kernel/workers/lanes.ts';
import { claimOf, type Examined, type Facts, type Source, unplayable } from '../format.ts';
import { videoConverter } from './converter.ts';
import { isDamagedMp4 } from './damage.ts';
import { hasFfmpeg, videoThumbnail } from './ffmpeg.ts';
import { blankVideoMetadata } from './metadata.ts';
import { type Fault, type Probe, probeVideo } from './probe.ts';
import { needsNoConversion, playsInBrowsers } from './rules.ts';
import { demandWithinLimits } from './streams.ts';

/** By the names that `file-type` gives them. */
const PROBED = ['mp4', 'm4v', 'm4p', 'f4v', 'mov', '3gp', '3g2', 'webm', 'mkv'];
export const VIDEOS = [...PROBED, 'avi', 'asf', 'mpg', 'mts', 'flv'];

const CAUSES: Record<Fault['fault'], TextKey> = {
  encrypted: 'uploads.video_encrypted',
  sound_only: 'uploads.sound_only',
  cut: 'uploads.damaged',
  short: 'uploads.damaged',
  unreadable: 'uploads.unreadable_video',
};

function factsOf({ width, height, duration }: Probe): Facts {
  return { kind: 'video', width, height, duration };
}

export async function examineVideo(source: Source, extension: string): Promise<Examined> {
  const { path, settings } = source;
  const canConvert = hasFfmpeg(settings);
  function converting(facts: Facts = { kind: 'video' }): Examined {
    if (!canConvert) throw unplayable('uploads.needs_ffmpeg');
    return { ...facts, converter: videoConverter };
  }
  if (!PROBED.includes(extension)) return converting();

  const probe = await probeVideo(source);
  if ('fault' in probe) {
    if (canConvert && (probe.fault === 'unreadable' || probe.fault === 'short')) return converting();
    throw unplayable(CAUSES[probe.fault]);
  }
  const facts = factsOf(probe);
  if (!(canConvert ? needsNoConversion(probe) : playsInBrowsers(probe))) {
    demandWithinLimits(probe);
    return converting(facts);
  }

  if (probe.container === 'mp4' && !(await blankVideoMetadata(path))) return converting(facts);
  const type = probe.container === 'mp4' ? 'video/mp4' : 'video/webm';
  async function demandWhole(): Promise<void> {
    if (type === 'video/mp4' && (await isDamagedMp4(path))) throw unplayable('uploads.damaged');
  }
  if (!canConvert) {
    await demandWhole();
    return { ...facts, files: [{ path, type, followUp: 'convert' }] };
  }
  // What storing the file will take is done while ffmpeg draws.
  const work = [
    inLane(cpuLane('video-frames'), claimOf(source), () => videoThumbnail(source, probe.duration)),
    hashOfFile(path),
    flush(path, 'r+'),
    demandWhole(),
  ] as const;
  // A refusal removes the folder, so it waits until ffmpeg writes there no more.
  await Promise.allSettled(work);
  const [thumbnail, hash] = await Promise.all(work);
  if (!thumbnail) throw unplayable('uploads.damaged');
  return { ...facts, files: [{ path, type, hash }], thumbnail };
}
