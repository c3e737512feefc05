import { DAY, HOUR } from '#contract/constants.ts';
import type { CampaignTiming } from '#contract/schemas/campaign.ts';
import { dayOfDate } from '#domain/days.ts';
import { sinceMidnight } from '#domain/hours.ts';
import { clockOf } from '#server/kernel/platform/clocks.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';

/** For a campaign that has no screen to go by. The second is twelve hours behind UTC, as no place is further. */
const WITHOUT_SCREENS = ['UTC', 'Etc/GMT+12'];

/** What a screen's own clock reads when the hours of the last day are over. */
function lastReading({ end_date, start_time, end_time }: CampaignTiming): number {
  const [start, end] = [start_time ?? '00:00', end_time ?? '00:00'];
  return dayOfDate(end_date) * DAY + sinceMidnight(end) + (end > start ? 0 : DAY);
}

/** The instant at which it is over in every time zone. */
export function endEverywhere(timing: CampaignTiming): number {
  return lastReading(timing) + 12 * HOUR;
}

/** It runs from the first day in the earliest of some time zones to the end in the latest. */
export function phaseOf(timing: CampaignTiming, timezones: string[], now: number): 'scheduled' | 'running' | 'ended' {
  const readings = (timezones.length > 0 ? timezones : WITHOUT_SCREENS).map((zone) => clockOf(zone).readingAt(now));
  if (Math.min(...readings) >= lastReading(timing)) return 'ended';
  return Math.max(...readings) < dayOfDate(timing.start_date) * DAY ? 'scheduled' : 'running';
}

export function demandFutureEnd(timing: CampaignTiming, timezones: string[], now: number): void {
  if (phaseOf(timing, timezones, now) === 'ended') throw invalid('end_date', 'validation.campaign.past');
}
