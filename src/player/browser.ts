import type { Standing, Surroundings } from './link.ts';
import { describePlatform } from './platform.ts';

const STORAGE_KEY = 'signage-player';

/** A real browser as the link's surroundings. With storage off or full, the screen works until it is reloaded. */
export const browser: Surroundings = {
  serverUrl: location.origin,
  openSocket: (url) => new WebSocket(url),

  report: () => ({
    platform: describePlatform(navigator.userAgent),
    width: Math.round(innerWidth * devicePixelRatio),
    height: Math.round(innerHeight * devicePixelRatio),
    timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    supportedFeatures: [],
  }),

  load() {
    try {
      const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '') as Standing;
      return stored.name === 'pairing' || stored.name === 'paired' ? stored : undefined;
    } catch {
      return undefined;
    }
  },

  save(standing) {
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(standing));
    } catch (error) {
      console.warn('This screen cannot keep its pairing.', error);
    }
  },
};
