import { type ReadonlySignal, signal } from '@preact/signals';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { Forecast, Weather } from '#contract/schemas/weather.ts';
import type { WeatherLack } from '#contract/weather.ts';
import type { Store } from './store.ts';

const KEY = 'forecast';
/** Each pause is up to half as long again, at random, so that a fleet does not ask at once. */
const REFRESH = 30 * MINUTE;
const RETRY = { first: SECOND, longest: 10 * MINUTE };

interface Kept {
  place: string;
  forecast: Forecast;
}

interface Dependencies {
  store: Store;
  ask(): Promise<Weather>;
  now(): number;
}

/** Keeps the forecast for the device's place, for as long as a layout needs one. Nothing else waits for it. It has no DOM. */
export class Forecasts {
  readonly #held = signal<Weather | undefined>(undefined);
  readonly held: ReadonlySignal<Weather | undefined> = this.#held;
  readonly #lack = signal<WeatherLack | undefined>(undefined);
  /** Why a layout's weather is hidden. */
  readonly lack: ReadonlySignal<WeatherLack | undefined> = this.#lack;

  #place: string | null | undefined;
  /** Grows with each change of place, so that late answers are passed over. */
  #round = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly dependencies: Dependencies) {}

  /** Null for a device with no position, and undefined while no layout has a weather zone. */
  want(place: string | null | undefined): void {
    if (place === this.#place) return;
    this.stop();
    this.#place = place;
    this.#held.value = undefined;
    this.#lack.value = place === null ? 'no_position' : undefined;
    if (place) void this.#begin(place, this.#round);
  }

  stop(): void {
    this.#round++;
    clearTimeout(this.#timer);
  }

  async #begin(place: string, round: number): Promise<void> {
    const kept = await this.dependencies.store.get<Kept>(KEY).catch(() => undefined);
    if (round !== this.#round) return;
    if (kept?.place === place) this.#held.value = { status: 'ready', forecast: kept.forecast };
    await this.#refresh(place, round, 0);
  }

  async #refresh(place: string, round: number, misses: number): Promise<void> {
    const { store, ask, now } = this.dependencies;
    const { status, forecast } = await ask().catch((): Weather => ({ status: 'unavailable' }));
    if (round !== this.#round) return;

    const settled = forecast !== undefined || status === 'off';
    if (settled) {
      this.#held.value = { status, forecast };
      // With a full disk it is still shown until the next restart.
      (forecast ? store.put(KEY, { place, forecast }) : store.remove([KEY])).catch(() => {});
    }
    const shown = (this.#held.peek()?.forecast?.stale_at ?? 0) > now();
    this.#lack.value = shown || status === 'waiting' ? undefined : status === 'off' ? 'off' : 'unavailable';

    const pause = settled ? REFRESH : Math.min(RETRY.first * 2 ** misses, RETRY.longest);
    const again = (): void => void this.#refresh(place, round, settled ? 0 : misses + 1);
    this.#timer = setTimeout(again, pause * (1 + Math.random() / 2));
  }
}
