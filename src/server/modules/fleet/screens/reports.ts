import type { Report } from '#contract/schemas/screen.ts';
import { fold } from '#domain/folding.ts';

import { knownTimezone } from '#domain/wall-clock.ts';

const knownZones = new Set<string>();

/** The columns of a device that follow from what its screen reports. */
export function reportColumns(report: Report): { report: string; platform_fold: string; faulty: 0 | 1 } {
  return { report: JSON.stringify(report), platform_fold: fold(report.platform), faulty: report.content_fault ? 1 : 0 };
}

/** UTC for a zone that this server does not know: that must not keep a screen from pairing. */
export function timezoneOf({ timezone = 'UTC' }: Report): string {
  if (knownZones.has(timezone)) return timezone;
  const known = knownTimezone(timezone) ?? 'UTC';
  knownZones.add(known);
  return known;
}
