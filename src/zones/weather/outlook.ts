import { DAY, HOUR } from '#contract/constants.ts';
import type { Forecast, ForecastStep } from '#contract/schemas/weather.ts';
import { DRY_SKIES, FORECAST_DAYS, type Sky } from '#contract/weather.ts';
import type { WallClock } from '#domain/wall-clock.ts';

/** The hours by which people judge a day. */
const DAYTIME = { from: 7 * HOUR, to: 19 * HOUR };
/** With fewer, as at a forecast's end, a day's high and low are not known. */
const LEAST_STEPS = 3;
const LONGEST_STEP = 6 * HOUR;

interface Day {
  /** As a reading of the screen's clock. */
  midnight: number;
  sky: Sky;
  high: number;
  low: number;
}

export interface Outlook {
  now: Omit<ForecastStep, 'at'>;
  /** From tomorrow. */
  days: Day[];
}

/** The one that lasts longest in the daytime. Rain and snow count double, since they change people's plans. */
function skyOf(steps: ForecastStep[], midnight: number): Sky {
  const weights = new Map<Sky, number>();
  steps.forEach(({ at, sky }, index) => {
    const end = steps[index + 1]?.at ?? at + LONGEST_STEP;
    const length = Math.min(end, midnight + DAYTIME.to) - Math.max(at, midnight + DAYTIME.from);
    const weight = DRY_SKIES.some((dry) => dry === sky) ? length : 2 * length;
    if (length > 0) weights.set(sky, (weights.get(sky) ?? 0) + weight);
  });
  return [...weights].sort(([, one], [, other]) => other - one)[0]?.[0] ?? 'cloudy';
}

/** Undefined if the forecast is stale, or does not cover this moment. */
export function outlookAt({ stale_at, steps }: Forecast, clock: WallClock, now: number): Outlook | undefined {
  const following = steps.findIndex(({ at }) => at > now);
  const next = steps[following];
  const last = steps[following - 1] ?? next;
  if (now >= stale_at || !next || !last || last.at > now + HOUR) return undefined;
  const share = last === next ? 0 : (now - last.at) / (next.at - last.at);

  const local = steps.map((step) => ({ ...step, at: clock.readingAt(step.at) }));
  const today = Math.floor(clock.readingAt(now) / DAY) * DAY;
  const days: Day[] = [];
  for (let midnight = today + DAY; days.length < FORECAST_DAYS; midnight += DAY) {
    const degrees = local.filter(({ at }) => at >= midnight && at < midnight + DAY).map(({ celsius }) => celsius);
    if (degrees.length < LEAST_STEPS) break;
    days.push({ midnight, sky: skyOf(local, midnight), high: Math.max(...degrees), low: Math.min(...degrees) });
  }
  return {
    now: { sky: last.sky, night: last.night, celsius: last.celsius + share * (next.celsius - last.celsius) },
    days,
  };
}

/** In whole degrees, with a real minus sign, and never as "−0". */
export function degreesText(celsius: number, unit: 'celsius' | 'fahrenheit'): string {
  const degrees = Math.round(unit === 'celsius' ? celsius : celsius * 1.8 + 32);
  return `${degrees < 0 ? '−' : ''}${Math.abs(degrees)}°`;
}

const SAMPLE_SKIES: Sky[] = ['clear', 'showers', 'cloudy', 'fair', 'rain', 'partly_cloudy', 'clear'];

/** For a preview that stands for no device. */
export function sampleOutlook(clock: WallClock, now: number): Outlook {
  const today = Math.floor(clock.readingAt(now) / DAY) * DAY;
  return {
    now: { sky: 'partly_cloudy', celsius: 21 },
    days: SAMPLE_SKIES.map((sky, index) => {
      const high = 24 - ((index * 5) % 7);
      return { midnight: today + (index + 1) * DAY, sky, high, low: high - 8 };
    }),
  };
}
