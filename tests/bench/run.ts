import { cpus } from 'node:os';
import { startHostSite } from '../support/host-site.ts';
import { benchBuild } from './build.ts';
import { benchBulk } from './bulk.ts';
import { benchContent } from './content.ts';
import { benchConvert } from './convert.ts';
import { startFleet } from './fleet.ts';
import { benchLogin } from './login.ts';
import { benchMint } from './mint.ts';
import { benchNeighbours } from './neighbours/neighbours.ts';
import { benchPages } from './pages.ts';
import { benchPlayer } from './player.ts';
import { benchReports } from './reports.ts';
import { benchScale } from './scale/scale.ts';
import { benchSearch } from './search.ts';
import { benchTable } from './table.ts';
import { benchClusters, benchViews, scatter } from './views.ts';
import { benchWall } from './wall.ts';
import { benchWebhooks } from './webhooks.ts';

const site = await startHostSite();

const PARTS: Record<string, () => Promise<void>> = {
  login: () => benchLogin(site),
  player: benchPlayer,
  bulk: benchBulk,
  content: benchContent,
  scale: benchScale,
  neighbours: benchNeighbours,
  mint: () => benchMint(site.url),
  webhooks: benchWebhooks,
  search: () => benchSearch(site.url),
  reports: () => benchReports(site.url),

  async views() {
    const postgres = process.env.TEST_DATABASE_URL;
    for (const url of postgres ? ['', postgres] : ['']) {
      const fleet = await startFleet(url, site.url);
      await scatter(fleet)
        .then(() => benchClusters(fleet, url ? 'PostgreSQL' : 'SQLite'))
        .then(() => (url ? undefined : benchViews(fleet)))
        .finally(fleet.close);
    }
  },

  async table() {
    const onSqlite = await startFleet('', site.url);
    await benchTable(onSqlite, site)
      .then(() => benchPages(onSqlite, 'SQLite'))
      .finally(onSqlite.close);

    const postgres = process.env.TEST_DATABASE_URL;
    if (!postgres) return console.log('Skipped: PostgreSQL. Set TEST_DATABASE_URL to measure it.');
    const onPostgres = await startFleet(postgres, site.url);
    await benchPages(onPostgres, 'PostgreSQL').finally(onPostgres.close);
  },

  // Long and steady, so a miss above is seen without waiting for them.
  convert: benchConvert,
  build: benchBuild,
  wall: benchWall,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". There are: ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
} finally {
  site.close();
}
