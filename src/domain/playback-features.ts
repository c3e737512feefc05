import { PLAYBACK_FEATURES, type PlaybackFeature } from '#contract/content.ts';
import type { Device } from '#contract/schemas/device.ts';

/** What a device's player does not follow. Nothing is known of one that has not been heard. */
export function featuresLackedBy(
  device: Pick<Device, 'paired' | 'last_connected' | 'supportedFeatures'>,
): PlaybackFeature[] {
  if (!device.paired || !device.last_connected) return [];
  return PLAYBACK_FEATURES.filter((feature) => !device.supportedFeatures.includes(feature));
}
