import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket as NodeSocket } from 'ws';
import type { Report } from '#contract/schemas/screen.ts';
import { ScreenLink, type Standing } from '#player/link.ts';
import type { Running } from '#server/command-line.ts';

export interface SimulatedScreen {
  report: Report;
  standing: Standing;
}

/** What stands in for the screens' own storage. */
function fileIn(dataFolder: string): string {
  return join(dataFolder, 'simulated-screens.json');
}

export function saveScreens(dataFolder: string, screens: SimulatedScreen[]): void {
  writeFileSync(fileIn(dataFolder), JSON.stringify(screens), { mode: 0o600 });
}

export function wasSeeded(dataFolder: string): boolean {
  return existsSync(fileIn(dataFolder));
}

/** Runs each screen on the browser player's own link, so that they speak the real protocol. */
export function simulateScreens(serverUrl: string, dataFolder: string): Running {
  const screens = JSON.parse(readFileSync(fileIn(dataFolder), 'utf8')) as SimulatedScreen[];
  const links = screens.map(
    (screen) =>
      new ScreenLink({
        serverUrl,
        report: () => screen.report,
        openSocket: (url) => new NodeSocket(url) as unknown as WebSocket,
        load: () => screen.standing,
        save(standing) {
          const newCredential = standing.name !== screen.standing.name;
          screen.standing = standing;
          if (newCredential) saveScreens(dataFolder, screens);
        },
      }),
  );
  return { close: async () => links.forEach((link) => void link.stop()) };
}
