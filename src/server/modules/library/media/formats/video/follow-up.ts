import type { LocalFile } from '#server/kernel/files/files.ts';
import type { Facts, Source } from '../format.ts';
import { convertVideo, makeMp4 } from './converter.ts';
import { hasFfmpeg, videoThumbnail } from './ffmpeg.ts';
import { hasDataTracks } from './metadata.ts';
import { probeVideo } from './probe.ts';
import { needsNoConversion, ULTRA_HD } from './rules.ts';
import { readStreams } from './streams.ts';

export interface Improvement {
  facts?: Omit<Facts, 'kind'>;
  file?: LocalFile;
  larger?: LocalFile;
  thumbnail?: LocalFile;
}

/** From an original, for screens of more than 1080p. */
export async function makeLarger(source: Source): Promise<LocalFile> {
  const { path } = await makeMp4(source, await readStreams(source), ULTRA_HD);
  return { path, type: 'video/mp4' };
}

/** For a video that screens get as it was uploaded. Without ffmpeg, only its facts are found. */
export async function improveVideo(source: Source): Promise<Improvement> {
  const probe = await probeVideo(source);
  const facts = 'fault' in probe ? undefined : { width: probe.width, height: probe.height, duration: probe.duration };
  if (!hasFfmpeg(source.settings)) return { facts };
  if ('fault' in probe && probe.fault === 'encrypted') return {};
  if (!('fault' in probe) && needsNoConversion(probe) && !(await hasDataTracks(source.path)))
    return { facts, thumbnail: await videoThumbnail(source, probe.duration) };

  const { width, height, duration, thumbnail, files } = await convertVideo(source);
  const { followUp, ...file } = files[0] as LocalFile;
  // Both at once, so that a large screen never steps down to 1080p in between.
  return {
    facts: { width, height, duration },
    thumbnail,
    file,
    larger: followUp ? await makeLarger(source) : undefined,
  };
}
