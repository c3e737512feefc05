import type { Report } from '#contract/schemas/screen.ts';
import type { Screen } from '../screens/screens.ts';

type Placed = Pick<Screen, 'geo_local' | 'geo_override' | 'latitude' | 'longitude' | 'report'>;

/** The one that its screen reports, if that is to be used, or else the one that was set. */
export function positionOf({ geo_local, geo_override, latitude, longitude, report }: Placed): Report['position'] {
  const reported = geo_local && !geo_override ? (JSON.parse(report) as Report).position : undefined;
  return reported ?? (latitude === null || longitude === null ? undefined : { latitude, longitude });
}
