import type { AudioCodec, VideoCodec } from 'mediabunny';
import { VIDEO_LIMITS } from '#contract/limits.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { defineWorker, type Worker } from '#server/kernel/workers/run-worker.ts';
import { claimOf, type Source, UPLOAD_LANE } from '../format.ts';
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

export const videoWorker: Worker<typeof import('./probe-worker.ts')> = defineWorker('video-worker', {
  lane: UPLOAD_LANE,
  tooHeavy: 'uploads.unreadable_video',
  megabytes: VIDEO_LIMITS.probeMegabytes,
  seconds: VIDEO_LIMITS.probeSeconds,
});

/** Reads an MP4, MOV, MKV or WebM file's headers. It needs no system program, and decodes nothing. */
export async function probeVideo(source: Source): Promise<Probe | Fault> {
  try {
    return await videoWorker.run('probe', [source.path], claimOf(source));
  } catch (error) {
    if (error instanceof Refusal && error.code === 'too_large') return { fault: 'unreadable' };
    throw error;
  }
}
