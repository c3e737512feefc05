import { STANDARD_FEATURES } from '#contract/commands.ts';
import { PLAYBACK_FEATURES } from '#contract/content.ts';
import type { Report } from '#contract/schemas/screen.ts';

const town = (name: string, timezone: string, address: string, latitude: number, longitude: number) => ({
  name,
  timezone,
  address,
  latitude,
  longitude,
});

export const TOWNS = [
  town('Leeds', 'Europe/London', '8 Briggate, Leeds', 53.7965, -1.5422),
  town('Manchester', 'Europe/London', '41 Deansgate, Manchester', 53.4831, -2.2462),
  town('Berlin Mitte', 'Europe/Berlin', 'Torstraße 66, Berlin', 52.5289, 13.4079),
  town('Bristol', 'Europe/London', '19 Park Street, Bristol', 51.4537, -2.6021),
  town('München', 'Europe/Berlin', 'Sendlinger Straße 12, München', 48.1362, 11.5716),
  town('Edinburgh', 'Europe/London', '5 Rose Street, Edinburgh', 55.9533, -3.1951),
  town('Wien', 'Europe/Vienna', 'Neubaugasse 30, Wien', 48.2012, 16.3492),
  town('Köln', 'Europe/Berlin', 'Ehrenstraße 22, Köln', 50.9385, 6.9437),
  town('Алматы', 'Asia/Almaty', 'ул. Панфилова 110, Алматы', 43.2545, 76.9441),
  town('Dublin', 'Europe/Dublin', '27 Dawson Street, Dublin', 53.3402, -6.2585),
  town('Zürich', 'Europe/Zurich', 'Rennweg 14, Zürich', 47.3729, 8.5405),
  town('London Soho', 'Europe/London', '63 Berwick Street, London', 51.5153, -0.1361),
  town('Hamburg', 'Europe/Berlin', 'Lange Reihe 50, Hamburg', 53.5571, 10.0117),
];

export const PLACES: { name: string; channel?: string; tags: string[] }[] = [
  { name: 'Menu board', channel: 'Menus', tags: ['Sales'] },
  { name: 'Window', channel: 'Seasonal offers', tags: ['Marketing', 'Outdoor'] },
  { name: 'Lobby', channel: 'Welcome', tags: ['Media'] },
  { name: 'Front desk', channel: 'Welcome', tags: [] },
  { name: 'Drive-through', channel: 'Menus', tags: ['Sales', 'Outdoor'] },
  { name: 'Staff room', channel: 'Team news', tags: ['Staff'] },
  { name: 'Pick-up point', tags: ['Sales'] },
];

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

function cycled<Item>(items: Item[], index: number): Item {
  return items[index % items.length] as Item;
}

/** The nth screen of a chain of cafés. The same number always gives the same screen. */
export function sampleScreen(index: number): SampleScreen {
  const { name, timezone } = cycled(TOWNS, index);
  const number = 1 + Math.floor(index / (TOWNS.length * PLACES.length));
  return {
    name: `${name} · ${cycled(PLACES, index).name} ${number}`,
    report: { ...cycled(HARDWARE, index), timezone, supportedFeatures: [...STANDARD_FEATURES, ...PLAYBACK_FEATURES] },
  };
}
