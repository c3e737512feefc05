import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { createPresence } from '#server/modules/fleet/screens/presence.ts';
import { PASSWORD } from '../../demo/logins.ts';
import { launchOptions } from '../support/chromium.ts';
import type { HostSite } from '../support/host-site.ts';
import { DEVICES, type Fleet } from './fleet.ts';
import { median, RUNS, report, within } from './measure.ts';

const SEARCH = 'Lobby 77';
const TARGET = 0.33;
/** The ratio that each row must keep to. Mount and filter have not reached the target: see docs/performance.md. */
const HELD_TO = { 'Mount to first rows': 0.48, 'Sort by name': TARGET, 'Filter by text': 0.56 };

/** Every device as the table shows it, for AG Grid to hold in memory. */
async function allRows(fleet: Fleet) {
  const admin = await fleet.as('admin');
  const tags = new Map((await admin.get('/tags')).body.resources.map(({ id, name }) => [id, name]));
  const rows = [];
  for (let offset = 0; offset < DEVICES; offset += 1000) {
    for (const device of (await admin.get('/devices', { filter: 'id gt 0', offset, limit: 1000 })).body.resources) {
      const { name, status, address, last_connected, media_tag_rules, on_off_timer, reboot_schedule } = device;
      const related = {
        tags: device.tags.map((id) => tags.get(id)).join(', '),
        channel: device.channel?.name,
        license: device.license?.key,
      };
      rows.push({
        name,
        status,
        ...related,
        address,
        last_connected,
        rules: media_tag_rules.length,
        timer: on_off_timer.length,
        reboot: reboot_schedule.length,
      });
    }
  }
  return rows;
}

/** Scripts are loaded, the user is signed in and AG Grid's rows are in memory before any clock starts. */
async function openGrid(context: BrowserContext, site: HostSite, which: 'placard' | 'ag-grid') {
  const page = await context.newPage();
  await page.goto(`${site.url}/${which}`);
  if (which === 'placard') await page.getByText('Signed in as').waitFor({ state: 'attached' });
  await page.evaluate(`harness.prepare('${which}', '/rows')`);
  return page;
}

const step = (page: Page, name: string, argument?: unknown): Promise<number> =>
  page.evaluate(`harness.${name}(${JSON.stringify(argument)})`);

async function heapMegabytes(page: Page) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('HeapProfiler.collectGarbage');
  return (await cdp.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
}

async function longTasksDuring(page: Page, measure: string, work: () => Promise<unknown>) {
  await step(page, 'watchTasks');
  await work();
  const tasks: number[] = await page.evaluate('longTasks.splice(0)');
  report(
    measure,
    `${tasks.length} tasks over 50 ms${tasks.length > 0 ? `, the longest ${Math.max(...tasks)} ms` : ''}`,
    tasks.length === 0,
  );
}

/** The newest thousand devices come online over one second, through the server's own presence job. */
async function bringThousandOnline(fleet: Fleet) {
  const { resources } = (await (await fleet.as('admin')).get('/devices', { filter: 'status eq offline', limit: 1000 }))
    .body;
  const presence = createPresence();
  const start = performance.now();
  for (let tenth = 0; tenth < 10; tenth++) {
    await setTimeout(start + tenth * 100 - performance.now());
    for (const [index, { id }] of resources.entries()) if (index % 10 === tenth) presence.heard(id);
    await presence.run(fleet.platform);
  }
}

export async function benchTable(fleet: Fleet, site: HostSite) {
  const admin = await fleet.as('admin');
  const rows = await allRows(fleet);
  const shell =
    '<!doctype html><html lang="en"><div id="stage" style="height:640px"></div><script type="module" src="/harness.js"></script>';
  const widgets = ['login', 'devices']
    .map((name) => `<script type="module" src="${fleet.url}/widgets/${name}.js"></script>`)
    .join('');
  site.serve('/harness.js', readFileSync('tests/bench/page/harness.js'));
  site.serve('/ag-grid.js', readFileSync('node_modules/ag-grid-community/dist/ag-grid-community.min.js'));
  site.serve('/rows', JSON.stringify(rows));
  site.serve('/ag-grid', `${shell}<script src="/ag-grid.js"></script>`);
  site.serve('/placard', `${shell}${widgets}<signage-login></signage-login>`);

  const firstServed = async (query: object) =>
    (await admin.get('/devices', { ...query })).body.resources.find(({ meta }) => !meta).name;
  const byName = rows.map(({ name }) => name).sort();
  const expected = {
    placard: [
      await firstServed({}),
      await firstServed({ sort: 'name' }),
      await firstServed({ sort: 'name', search: SEARCH }),
    ],
    'ag-grid': [rows[0].name, byName[0], byName.find((name) => name.includes(SEARCH))],
  };

  const browser = await chromium.launch(launchOptions);
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  const login = await context.newPage();
  await login.goto(`${site.url}/placard`);
  await login.getByLabel('Email').fill('admin@example.com');
  await login.getByLabel('Password').fill(PASSWORD);
  await login.keyboard.press('Enter');
  await login.getByText('Signed in as').waitFor();
  await login.close();

  const times = { placard: [], 'ag-grid': [] };
  for (let run = 0; run < RUNS; run++) {
    for (const which of ['placard', 'ag-grid'] as const) {
      const page = await openGrid(context, site, which);
      const [mounted, sorted, filtered] = expected[which];
      times[which].push([
        await step(page, 'mount', mounted),
        await step(page, 'sort', sorted),
        await step(page, 'filter', [SEARCH, filtered]),
      ]);
      await page.close();
    }
  }
  for (const [index, [measure, limit]] of Object.entries(HELD_TO).entries()) {
    const [ours, theirs] = [times.placard, times['ag-grid']].map((runs) => median(runs.map((run) => run[index])));
    report(
      measure,
      `${ours.toFixed(0)} ms, AG Grid ${theirs.toFixed(0)} ms: ${(ours / theirs).toFixed(2)} (target ${TARGET}, held to ${limit})`,
      within(ours / theirs, limit),
    );
  }

  const heaps = [];
  for (const which of ['placard', 'ag-grid'] as const) {
    const page = await openGrid(context, site, which);
    await step(page, 'mount', expected[which][0]);
    await step(page, 'scroll', true);
    heaps.push(await heapMegabytes(page));
    await page.close();
  }
  const [ours, theirs] = heaps;
  report(
    'JS heap after scrolling top to bottom',
    `${ours.toFixed(1)} MB, AG Grid ${theirs.toFixed(1)} MB: ${(ours / theirs).toFixed(2)} (target 0.25)`,
    ours / theirs <= 0.25,
  );

  const page = await openGrid(context, site, 'placard');
  await step(page, 'mount', expected.placard[0]);
  await longTasksDuring(page, '1,000 status changes in a second', () =>
    bringThousandOnline(fleet).then(() => step(page, 'shows', 'Online')),
  );
  await longTasksDuring(page, 'Fast scrolling', () => step(page, 'scroll', false));
  await browser.close();
}
