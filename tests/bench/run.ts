import { cpus } from 'node:os';
import { DEVICES, startFleet } from './fleet.ts';
import { benchPages } from './pages.ts';
import { benchTable, startSite } from './table.ts';

const postgres = process.env.TEST_DATABASE_URL;
console.log(
  `${DEVICES.toLocaleString('en')} devices, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`,
);

const site = await startSite();
const onSqlite = await startFleet('', site.url);
try {
  await benchTable(onSqlite, site);
  await benchPages(onSqlite, 'SQLite');
} finally {
  await onSqlite.close();
  site.close();
}

if (postgres) {
  const onPostgres = await startFleet(postgres, site.url);
  await benchPages(onPostgres, 'PostgreSQL').finally(onPostgres.close);
} else {
  console.log('Skipped: PostgreSQL. Set TEST_DATABASE_URL to measure it.');
}
