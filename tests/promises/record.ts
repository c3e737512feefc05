// `npm run record`: puts on record what this version offers and stores, for all later ones to be tested against.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { backUp } from '#server/kernel/backup/backup.ts';
import { withInstallation } from '#server/kernel/maintenance/installation.ts';
import { startWeatherService } from '../../demo/weather-service.ts';
import manifest from '../../package.json';
import { LOOPBACK_ALLOWED } from '../support/outside-site.ts';
import { scratchFolder } from '../support/scratch.ts';
import { furnish } from './furnishing.ts';
import { isRecorded, saveRelease } from './releases.ts';
import { CHUNK, readEverything, serveAt, settingsWith, stillSignedIn } from './stored.ts';
import { currentSurface } from './surface.ts';

/** Their rows last for minutes or days, or come only from an outside party. Any other table needs a sample. */
const MAY_BE_EMPTY =
  /^(ads|mailed_codes|outages|\w+_identities|password_resets|rate_limits|setup_links|used_tokens|uptime_marks)$/;

if (isRecorded(manifest.version)) throw new Error(`${manifest.version} is on record. Raise the version first.`);

const folder = scratchFolder();
const data = join(folder.path, 'data');
const time = Date.now();

const build = join(folder.path, 'build');
mkdirSync(dirname(join(build, CHUNK.path)), { recursive: true });
writeFileSync(join(build, CHUNK.path), CHUNK.content);

const weather = await startWeatherService();
const settings = settingsWith({ ...LOOPBACK_ALLOWED, METRICS_TOKEN: 'm'.repeat(16), WEATHER_URL: weather.url });
const filling = await serveAt(time, data, settings, build);
const [keys, surface] = [await furnish(filling), await currentSurface(filling)];
await filling.close();
await weather.close();

// A second start lets the jobs catch up, as they will have in the test.
await (await serveAt(time, data)).close();
const reading = await serveAt(time, data);
const replies = await readEverything(reading, stillSignedIn(reading, keys));
await reading.close();

const backup = await withInstallation(settingsWith(), data, (opened) => backUp(opened, join(folder.path, 'backup')));
const { tables } = backup.manifest;
const empty = Object.keys(tables).filter((name) => tables[name] === 0 && !MAY_BE_EMPTY.test(name));
if (empty.length > 0) throw new Error(`furnishing.ts puts nothing into ${empty.join(', ')}.`);

writeFileSync(join(folder.path, 'expected.json'), JSON.stringify({ keys, replies }));
for (const passing of ['build', 'data/outbox', 'data/placard.db-shm', 'data/placard.ballast'])
  rmSync(join(folder.path, passing), { recursive: true, force: true });
saveRelease(manifest.version, surface, folder.path);
folder.remove();
console.log(
  `Recorded ${manifest.version}: ${surface.names.length} names, ${Object.keys(surface.shapes).length} shapes, ${Object.keys(replies).length} replies.`,
);
