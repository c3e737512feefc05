import type { Report } from '#contract/schemas/screen.ts';

const TOWNS = [
  ['Leeds', 'Europe/London'],
  ['Manchester', 'Europe/London'],
  ['Berlin Mitte', 'Europe/Berlin'],
  ['Bristol', 'Europe/London'],
  ['München', 'Europe/Berlin'],
  ['Edinburgh', 'Europe/London'],
  ['Wien', 'Europe/Vienna'],
  ['Köln', 'Europe/Berlin'],
  ['Алматы', 'Asia/Almaty'],
  ['Dublin', 'Europe/Dublin'],
  ['Zürich', 'Europe/Zurich'],
  ['London Soho', 'Europe/London'],
  ['Hamburg', 'Europe/Berlin'],
] as const;

const PLACES = ['Menu board', 'Window', 'Lobby', 'Front desk', 'Drive-through', 'Staff room', 'Pick-up point'];

const HARDWARE = [
  { platform: 'Tizen · Chrome', width: 3840, height: 2160 },
  { platform: 'Android · Chrome', width: 1920, height: 1080 },
  { platform: 'webOS · Chrome', width: 1080, height: 1920 },
  { platform: 'BrightSign · Chrome', width: 1920, height: 1080 },
  { platform: 'Windows · Edge', width: 2560, height: 1440 },
];

export interface SampleScreen {
  name: string;
  report: Report;
}

/** The nth screen of a chain of cafés. The same number always gives the same screen. */
export function sampleScreen(index: number): SampleScreen {
  const [town, timezone] = TOWNS[index % TOWNS.length] as (typeof TOWNS)[number];
  const number = 1 + Math.floor(index / (TOWNS.length * PLACES.length));
  return {
    name: `${town} · ${PLACES[index % PLACES.length]} ${number}`,
    report: { ...(HARDWARE[index % HARDWARE.length] as (typeof HARDWARE)[number]), timezone, supportedFeatures: [] },
  };
}
