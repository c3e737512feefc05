import type { Probe } from './probe.ts';

/** What a class of screens decodes in hardware, in H.264. The sides hold for portrait as for landscape. */
export interface Target {
  longSide: number;
  shortSide: number;
  /** Ten times the level's number. */
  level: number;
  frameRate: number;
  /** In bits a second: the most that is taken as it is, and the most that is encoded. */
  bitRate: { taken: number; encoded: number };
}

export const FULL_HD: Target = {
  longSide: 1920,
  shortSide: 1080,
  level: 42,
  frameRate: 60,
  bitRate: { taken: 30e6, encoded: 12e6 },
};

export const ULTRA_HD: Target = {
  longSide: 3840,
  shortSide: 2160,
  level: 51,
  frameRate: 30,
  bitRate: { taken: 60e6, encoded: 32e6 },
};

/** Baseline, Main and High, which are all 8 bits and 4:2:0. */
const PROFILES = [66, 77, 100];
/** A seek decodes all since the last key frame. Either bound is enough: encoders' defaults are within one of them. */
const KEY_FRAMES_WITHIN = { seconds: 10, frames: 300 };
/** Phones' clocks make 30 frames a second into 30.02. */
export const RATE_TOLERANCE = 1.02;

interface Size {
  width: number;
  height: number;
}

/** At most 1. */
export function scaleFor({ width, height }: Size, { longSide, shortSide }: Target): number {
  return Math.min(1, longSide / Math.max(width, height), shortSide / Math.min(width, height));
}

/** A part of a longer recording keeps that one's clock. A browser would show nothing until the clock reaches it. */
export function startsLate(start: number): boolean {
  return start > 1;
}

export function isCutShort(seconds: number, declared: number): boolean {
  return seconds < declared - Math.min(2, Math.max(0.3, declared / 20));
}

export function pictureFits(probe: Probe, target: Target): boolean {
  const { h264, frameRate, keyFrameDistance = Number.POSITIVE_INFINITY } = probe;
  if (!h264 || h264.interlaced || !PROFILES.includes(h264.profile) || h264.level > target.level) return false;
  if (!probe.upright || !probe.squarePixels || probe.hdr || scaleFor(probe, target) < 1) return false;
  if (frameRate > target.frameRate * RATE_TOLERANCE || probe.bitRate > target.bitRate.taken) return false;
  return keyFrameDistance <= Math.max(KEY_FRAMES_WITHIN.seconds, KEY_FRAMES_WITHIN.frames / frameRate);
}

export function soundFits({
  codec,
  channels,
  sampleRate,
}: {
  codec: string | null;
  channels: number;
  sampleRate: number;
}): boolean {
  return codec === 'aac' && channels <= 2 && sampleRate <= 48_000;
}

/** Whether a browser plays it, though a cheap panel may not. */
export function playsInBrowsers({ h264, codec, codecString, hdr, sounds, start, ...size }: Probe): boolean {
  const picture = h264 ? PROFILES.includes(h264.profile) : codec === 'vp8' || codecString.startsWith('vp09.00');
  const sound = sounds.slice(0, 1).every((one) => ['aac', 'mp3', 'opus', 'vorbis', 'flac'].includes(one.codec ?? ''));
  return picture && sound && !hdr && !startsLate(start) && Math.max(size.width, size.height) <= 4096;
}

/** H.264 has no transparency, so a video that has some is better left as it is. */
export function needsNoConversion(probe: Probe): boolean {
  if (probe.transparent) return playsInBrowsers(probe);
  if (startsLate(probe.start)) return false;
  return pictureFits(probe, FULL_HD) && probe.sounds.length <= 1 && probe.sounds.every(soundFits);
}
