import { LIMITS } from '#contract/limits.ts';
import { THREADS } from './ffmpeg.ts';
import { RATE_TOLERANCE, scaleFor, soundFits, type Target } from './rules.ts';
import { ratio, type Stream, type Streams } from './streams.ts';

const KEY_FRAME_SECONDS = 2;
const SOUND_BIT_RATE = 160_000;
/** 203 nits is where HDR puts the white of a page. Only what is brighter than that is compressed. */
const TONE_MAPPING = [
  'zscale=t=linear:npl=203',
  'format=gbrpf32le',
  'zscale=p=bt709',
  'tonemap=mobius:desat=0',
  'zscale=t=bt709:m=bt709:r=tv',
];

export function isHdr({ color_transfer }: Stream): boolean {
  return color_transfer === 'arib-std-b67' || color_transfer === 'smpte2084';
}

function frameRateOf({ r_frame_rate, avg_frame_rate }: Stream, target: Target): number {
  const [base, average] = [ratio(r_frame_rate), ratio(avg_frame_rate)];
  // The base rate counts an interlaced video's fields, and is a recording's clock where its frames come unevenly.
  const isBaseTrue = base > 0 && base <= 60 && Math.abs(base - 2 * average) > 0.1;
  const rate = isBaseTrue ? base : average > 0 && average <= 500 ? average : 30;
  return Math.max(1, Math.min(target.frameRate, rate / Math.ceil(rate / (target.frameRate * RATE_TOLERANCE))));
}

function sizeAndColour(streams: Streams, target: Target): string[] {
  const { video, width, height } = streams;
  const even = (side: number): number => Math.max(2, 2 * Math.round((side * scaleFor(streams, target)) / 2));
  const scale = `scale=${even(width)}:${even(height)}`;
  if (isHdr(video)) {
    const tags = `setparams=colorspace=bt2020nc:color_primaries=${video.color_primaries ?? 'bt2020'}`;
    return [scale, tags, ...TONE_MAPPING];
  }
  if (video.color_primaries === 'bt2020') return [scale, 'colorspace=all=bt709:iall=bt2020:range=tv'];
  // As players do, an untagged picture is taken for BT.709 if it is HD.
  const matrix = video.color_space || Math.min(width, height) < 720 ? 'auto' : 'bt709';
  return [`${scale}:in_color_matrix=${matrix}:out_color_matrix=bt709:out_range=tv`];
}

/** ffmpeg turns the picture upright before these filters. */
export function pictureArguments(streams: Streams, target: Target): string[] {
  const rate = frameRateOf(streams.video, target);
  const filters = [
    'yadif=deint=interlaced',
    `fps=${rate}`,
    ...sizeAndColour(streams, target),
    'setsar=1',
    'format=yuv420p',
  ];
  // A long video gets fewer bits, so that it stays within the limit of a file.
  const room = (0.9 * 8 * LIMITS.mediaBytes) / (streams.duration ?? 1) - SOUND_BIT_RATE;
  const bitRate = Math.floor(Math.min(target.bitRate.encoded, room));
  return [
    ...['-vf', filters.join(), '-c:v', 'libx264', '-preset', 'veryfast', '-crf', '21', ...THREADS],
    ...['-profile:v', 'high', '-maxrate', String(bitRate), '-bufsize', String(2 * bitRate)],
    ...['-g', String(Math.round(KEY_FRAME_SECONDS * rate))],
    ...['-colorspace', 'bt709', '-color_primaries', 'bt709', '-color_trc', 'bt709', '-color_range', 'tv'],
  ];
}

export function soundArguments({ audio, container }: Streams): string[] {
  if (!audio) return [];
  const sound = {
    codec: audio.codec_name ?? null,
    channels: audio.channels ?? 2,
    sampleRate: Number(audio.sample_rate),
  };
  const encoded = [
    'aac',
    '-ac',
    String(Math.min(2, sound.channels)),
    '-ar',
    sound.sampleRate === 44_100 ? '44100' : '48000',
  ];
  const copied = soundFits(sound) && container !== 'avi';
  return ['-map', `0:${audio.index}`, '-c:a', ...(copied ? ['copy'] : encoded)];
}
