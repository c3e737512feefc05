import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { effect } from '@preact/signals';
import { WebSocket as NodeSocket } from 'ws';
import { DAY, SECOND } from '#contract/constants.ts';
import type { Report } from '#contract/schemas/screen.ts';
import type { Files } from '#player/content/files.ts';
import { transientStore } from '#player/content/store.ts';
import type { PairingState } from '#player/pairing-state.ts';
import { Screen } from '#player/screen.ts';
import type { Running } from '#server/command-line.ts';
import { sketcher } from './pictures.ts';
import { simulatedSerial } from './plugins/rs232.ts';

export interface SimulatedScreen {
  report: Report;
  standing: PairingState;
  /** When it last uploaded a picture unasked. */
  picturedAt?: number;
}

/** What stands in for the screens' own storage. */
function fileIn(dataFolder: string): string {
  return join(dataFolder, 'simulated-screens.json');
}

/** In one step, so that the file is whole whenever it is read or the demo is stopped. */
export function saveScreens(dataFolder: string, screens: SimulatedScreen[]): void {
  const file = fileIn(dataFolder);
  writeFileSync(`${file}.new`, JSON.stringify(screens), { mode: 0o600 });
  renameSync(`${file}.new`, file);
}

export function wasSeeded(dataFolder: string): boolean {
  return existsSync(fileIn(dataFolder));
}

const BOOT_TIME = 1.5 * SECOND;
const BUILDS = { installed: 'demo-1', current: 'demo-2' };

/** A fleet that fetched every file would keep the server from its visitors, so each screen claims to have them. */
const CLAIMED_FILES: Files = { open: async () => new Blob(), async fetch() {}, async keepOnly() {} };

/** Calls back once, when a screen first knows what it has to show. */
function whenSettled({ manifest, publications }: Screen, then: () => void): void {
  effect(function () {
    if (!manifest.value || (manifest.value.publication && !publications.loaded.value)) return;
    this.dispose();
    then();
  });
}

/** Runs each screen on the browser player's own code, so that they speak the real protocol and obey their timers. */
export function simulateScreens(serverUrl: string, dataFolder: string): Running {
  const all = JSON.parse(readFileSync(fileIn(dataFolder), 'utf8')) as SimulatedScreen[];
  let uploads = Promise.resolve();
  let closed = false;
  const sketch = sketcher();
  const pictureOn = (screen: Screen, { width, height }: Report): Promise<Blob> => sketch(screen, height > width);

  /** So that the list has its thumbnails from the start. One at a time, which leaves the server free for visitors. */
  function uploadFirstPicture(screen: Screen, simulated: SimulatedScreen): void {
    uploads = uploads
      .then(async () => {
        if (closed) return;
        await screen.link.upload('screenshot', await pictureOn(screen, simulated.report));
        simulated.picturedAt = Date.now();
        saveScreens(dataFolder, all);
      })
      .catch((error: unknown) => console.warn('A simulated screen could not upload its picture.', String(error)));
  }

  const screens = all.map((simulated) => {
    const { report } = simulated;
    let app_version = BUILDS.installed;
    const screen: Screen = new Screen({
      serverUrl,
      store: transientStore(),
      files: CLAIMED_FILES,
      serial: simulatedSerial(),
      describe: () => ({ ...report, app_version }),
      openSocket: (url) => new NodeSocket(url) as unknown as WebSocket,
      load: () => simulated.standing,
      save(pairingState) {
        const before = simulated.standing;
        simulated.standing = pairingState;
        if (pairingState.name !== before.name) saveScreens(dataFolder, all);
      },
      loadMemory: () => undefined,
      saveMemory() {},
      canStore: () => true,
      capture: () => pictureOn(screen, report),
      async fetchSoftware() {
        app_version = BUILDS.current;
      },
      restart: () => pause(BOOT_TIME),
    });
    if (Date.now() - (simulated.picturedAt ?? 0) > DAY)
      whenSettled(screen, () => uploadFirstPicture(screen, simulated));
    return screen;
  });

  return {
    async close() {
      closed = true;
      for (const screen of screens) screen.stop();
      await uploads;
    },
  };
}
