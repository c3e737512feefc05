import { devicesSection } from '#server/modules/fleet/devices/section.ts';
import { DEVICES, type Fleet } from './fleet.ts';
import { median, RUNS, report, timed } from './measure.ts';

const TARGET = 100;

/** Times over HTTP: a page of 100 with its exact total, in each order. */
export async function benchPages(fleet: Fleet, engine: string) {
  const admin = await fleet.as('admin');
  async function page(query: object) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      times.push(
        await timed(async () => {
          const { body } = await admin.get('/devices', { limit: 100, ...query });
          if (body.resources.length !== 100) throw new Error(`No full page for ${JSON.stringify(query)}.`);
        }),
      );
    }
    return median(times);
  }

  for (const [sort, field] of Object.entries(devicesSection.fields(0).byName)) {
    if (!field.sort) continue;
    const [first, middle] = [await page({ sort }), await page({ sort, offset: DEVICES / 2 })];
    report(
      `${engine}: page by ${sort}`,
      `first ${first.toFixed(0)} ms, middle ${middle.toFixed(0)} ms`,
      Math.max(first, middle) < TARGET,
    );
  }
  report(`${engine}: page of a search`, `${(await page({ search: 'lobby 7' })).toFixed(0)} ms`);
}
