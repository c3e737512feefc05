import type { AudioCodec, VideoCodec } from 'mediabunny';
import { VIDEO_LIMITS } from '#contract/limits.ts';
import { reusedWorker } from '#server/kernel/workers/reused-worker.ts';
import type { H264 } from './h264.ts';

export interface Sound {
  codec: AudioCodec | null;
  channels: number;
  sampleRate: number;
}

export interface Probe {
  container: 'mp4' | 'matroska';
  codec: VideoCodec | null;
  /** As in a media type, such as `vp09.00.10.08`. */
  codecString: string;
  h264?: H264;
  /** As it is shown, after any rotation. */
  width: number;
  height: number;
  /** In seconds. */
  duration: number;
  /** The time of its first picture or sound, in seconds. */
  start: number;
  /** It is stored as it is shown, and needs no turning or mirroring. */
  upright: boolean;
  squarePixels: boolean;
  hdr: boolean;
  transparent: boolean;
  frameRate: number;
  bitRate: number;
  /** The longest, in seconds. Only an MP4 lists its key frames. */
  keyFrameDistance?: number;
  sounds: Sound[];
}

export interface Fault {
  /** ffmpeg may make more of a file that is `unreadable`, or `short` of the length that it claims. */
  fault: 'encrypted' | 'sound_only' | 'cut' | 'short' | 'unreadable';
}

const ask = reusedWorker<{ path: string }, Probe | Fault>({
  name: 'video-worker',
  megabytes: VIDEO_LIMITS.probeMegabytes,
  seconds: VIDEO_LIMITS.probeSeconds,
});

/** Reads an MP4, MOV, MKV or WebM file's headers. It needs no system program, and decodes nothing. */
export async function probeVideo(path: string): Promise<Probe | Fault> {
  return (await ask({ path })) ?? { fault: 'unreadable' };
}
