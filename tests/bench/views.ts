import { setTimeout } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { sql } from 'kysely';
import { launchOptions } from '../support/chromium.ts';
import { DEVICES, type Fleet } from './fleet.ts';
import { median, RUNS, report, timed } from './measure.ts';

const EUROPE = { west: -10, south: 36, east: 30, north: 60 };

/** Evenly over Europe, which fills every cell of the grid and gives the most markers. */
export async function scatter({ platform }: Fleet) {
  await platform.db
    .updateTable('devices')
    .set({ latitude: sql`36 + (id * 7919 % 24001) / 1000.0`, longitude: sql`-10 + (id * 4729 % 40009) / 1000.0` })
    .where('latitude', 'is not', null)
    .execute();
}

export async function benchClusters(fleet: Fleet, engine: string) {
  const admin = await fleet.as('admin');
  const times: number[] = [];
  let clusters = [];
  for (let run = 0; run < RUNS; run++)
    times.push(await timed(async () => ({ clusters } = (await admin.get('/devices/map', EUROPE)).body)));
  const devices = clusters.reduce((sum, { count }) => sum + count, 0);
  report(
    `${engine}: the map's clusters`,
    `${median(times).toFixed(0)} ms for ${devices} devices in ${clusters.length} clusters`,
    devices > 0.9 * DEVICES,
  );
}

async function longTasksDuring(page: Page, measure: string, work: () => Promise<unknown>) {
  await page.evaluate(`{
    window.longTasks = [];
    window.taskObserver?.disconnect();
    window.taskObserver = new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)));
    taskObserver.observe({ type: 'longtask' });
  }`);
  await work();
  const tasks: number[] = await page.evaluate('longTasks');
  const longest = tasks.length > 0 ? `, the longest ${Math.max(...tasks)} ms` : '';
  report(measure, `${tasks.length} tasks over 50 ms${longest}`, tasks.length === 0);
}

/** In the console, with real input. Each pause is long enough for the view to fetch and draw what is then in sight. */
export async function benchViews(fleet: Fleet) {
  const browser = await chromium.launch(launchOptions);
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  const { cookies } = await fleet.as('admin');
  await context.addCookies([...cookies].map(([name, value]) => ({ name, value, url: fleet.url })));
  const page = await context.newPage();
  await page.goto(`${fleet.url}/admin/devices`);

  async function wheel(turns: number, by: number) {
    for (let turn = 0; turn < turns; turn++) await page.mouse.wheel(0, by).then(() => setTimeout(16));
  }

  await page.getByRole('button', { name: 'Gallery', exact: true }).click();
  await page.locator('[part=tile]').first().hover();
  await longTasksDuring(page, 'Gallery: the wheel, then top to bottom', async () => {
    await wheel(60, 200);
    await page.getByRole('grid').evaluate(async (grid) => {
      for (let step = 1; step <= 200; step++) {
        grid.scrollTop = (grid.scrollHeight * step) / 200;
        await new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve, step % 20 ? 0 : 200)));
      }
    });
    await page.locator('[role=row]:last-child [part=tile]').first().waitFor();
  });

  await page.getByRole('button', { name: 'Map', exact: true }).click();
  const map = page.getByRole('application', { name: 'Map' });
  const settled = () => setTimeout(300).then(() => map.locator('[aria-busy=false]').waitFor({ state: 'attached' }));
  await map.getByRole('button').first().waitFor();
  await settled();
  let markers = 0;
  await longTasksDuring(page, 'Map: zooming and dragging', async () => {
    for (const by of [50, -50, -50, -50, -50, 50, 50, 50]) {
      await page.mouse.move(900, 450);
      await wheel(6, by);
      await page.mouse.down();
      await page.mouse.move(900 + 2 * by, 450 + by, { steps: 15 });
      await page.mouse.up();
      await settled();
      markers = Math.max(markers, await map.locator('a, button').count());
    }
  });
  report('Map: the most markers in view', `${markers}`, markers > 50);
  await browser.close();
}
