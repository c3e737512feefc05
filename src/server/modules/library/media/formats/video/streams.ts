import { open } from 'node:fs/promises';
import { HOUR, SECOND } from '#contract/constants.ts';
import { VIDEO_LIMITS } from '#contract/limits.ts';
import { type Source, unplayable } from '../format.ts';
import { inputArguments, run } from './ffmpeg.ts';
import { startsLate } from './rules.ts';

/** As ffprobe names them. */
export interface Stream {
  index: number;
  codec_type: string;
  codec_name?: string;
  codec_tag_string?: string;
  width?: number;
  height?: number;
  pix_fmt?: string;
  sample_aspect_ratio?: string;
  color_space?: string;
  color_transfer?: string;
  color_primaries?: string;
  r_frame_rate?: string;
  avg_frame_rate?: string;
  duration?: string;
  channels?: number;
  sample_rate?: string;
  disposition: { default: number; attached_pic: number };
  tags?: { DURATION?: string; enc_key_id?: string };
  side_data_list?: { rotation?: number }[];
}

/** What ffmpeg finds in a file. */
export interface Streams {
  container: string;
  video: Stream;
  audio?: Stream;
  /** As it is shown. */
  width: number;
  height: number;
  rotated: boolean;
  /** The picture's length in seconds, where the file states one. */
  duration?: number;
}

const ASF_FILE_PROPERTIES = Buffer.from('a1dcab8c47a9cf118ee400c00c205365', 'hex');
const ASF_ENCRYPTION = ['fbb3112223bdd211b4b700a0c955fc6e', '14e68a292226174cb935dae07ee9289c'];

/** ffmpeg reads these containers as far as they go, and says nothing of what is missing or locked. */
async function demandWhole(path: string, container: string): Promise<void> {
  const file = await open(path);
  const [{ size }, { buffer: head }] = await Promise.all([file.stat(), file.read(Buffer.alloc(65_536))]).finally(() =>
    file.close(),
  );
  if (container === 'asf' && ASF_ENCRYPTION.some((id) => head.includes(id, 0, 'hex')))
    throw unplayable('uploads.video_encrypted');
  const properties = head.subarray(0, -48).indexOf(ASF_FILE_PROPERTIES);
  const cut: Record<string, boolean> = {
    // One that was written to a pipe has no size there.
    avi: head.readInt32LE(4) > size,
    asf: properties >= 0 && head.readBigUInt64LE(properties + 40) > size,
    // Cameras add a time to each packet, and tuners error correction.
    mpegts: [188, 192, 204].every((packet) => size % packet > 0),
  };
  if (cut[container]) throw unplayable('uploads.damaged');
}

/** Of `30000/1001` or `4:3`. 0 where it is not known. */
export function ratio(text = ''): number {
  const [above = 0, below = 0] = text.split(/[/:]/).map(Number);
  return below > 0 ? above / below : 0;
}

function lengthOf({ duration, tags }: Stream): number | undefined {
  return Number(duration) || tags?.DURATION?.split(':').reduce((sum, part) => 60 * sum + Number(part), 0);
}

export function demandWithinLimits({
  width,
  height,
  duration = 0,
}: Pick<Streams, 'width' | 'height' | 'duration'>): void {
  if (Math.max(width, height) > VIDEO_LIMITS.side)
    throw unplayable('uploads.video_too_wide', { max: VIDEO_LIMITS.side });
  if (duration * SECOND > VIDEO_LIMITS.hours * HOUR)
    throw unplayable('uploads.video_too_long', { max: VIDEO_LIMITS.hours });
}

/** Refuses a file that has nothing to convert. */
export async function readStreams(source: Source): Promise<Streams> {
  const args = [...inputArguments(source.path), '-of', 'json=compact=1', '-show_streams', '-show_format'];
  // Its tags may be of any length, so the output is not left to be cut.
  const lines: string[] = [];
  const { outcome } = await run('ffprobe', source, args, { onLine: (line) => lines.push(line) });
  if (outcome !== 'ok') throw unplayable('uploads.damaged');
  const { streams, format } = JSON.parse(lines.join('')) as {
    streams: Stream[];
    format: { format_name: string; start_time?: string; duration?: string };
  };
  const container = format.format_name.split(',')[0] as string;
  await demandWhole(source.path, container);
  if (streams.some((stream) => stream.tags?.enc_key_id || /^(enc[av]|drm[is])$/.test(stream.codec_tag_string ?? '')))
    throw unplayable('uploads.video_encrypted');

  const ofType = (type: string): Stream[] =>
    streams
      .filter(({ codec_type, disposition }) => codec_type === type && !disposition.attached_pic)
      .sort((a, b) => b.disposition.default - a.disposition.default);
  const [[video], sounds] = [ofType('video'), ofType('audio')];
  if (!video) throw unplayable(sounds.length > 0 ? 'uploads.sound_only' : 'uploads.damaged');
  // An iPhone's spatial sound has a track that ffmpeg cannot decode, beside an ordinary one.
  const audio = sounds.find(({ codec_name, channels }) => codec_name && channels);
  if (!video.codec_name || (!audio && sounds.some(({ codec_name }) => !codec_name)))
    throw unplayable('uploads.unknown_codec');
  if (!video.width || !video.height) throw unplayable('uploads.damaged');

  const rotation = video.side_data_list?.find((data) => data.rotation)?.rotation ?? 0;
  const stored = [video.width * (ratio(video.sample_aspect_ratio) || 1), video.height];
  const [width = 0, height = 0] = Math.abs(rotation) % 180 === 90 ? stored.reverse() : stored;
  const [stated, start] = [lengthOf(video) || Number(format.duration) || undefined, Number(format.start_time)];
  // In these containers, what is stated as the length may be the time of the end.
  const isEnd = stated && ['mov', 'matroska'].includes(container) && startsLate(start) && stated > start;
  const duration = isEnd ? stated - start : stated;
  demandWithinLimits({ width, height, duration });
  return { container, video, audio, width, height, rotated: rotation !== 0, duration };
}
