import { sql } from 'kysely';
import { LIMITS, SHEET_LIMITS } from '#contract/limits.ts';
import { seed } from '../../../demo/seed.ts';
import { Agent } from '../../support/agent.ts';
import type { Engine, installation } from '../../support/installation.ts';
import { daily, FULL, plainImage, publisher } from '../../support/publishing.ts';

/** As many as one sheet may hold. */
export const DEVICES = Number(process.env.DEVICES ?? SHEET_LIMITS.rows);
const CHANNELS = 1000;

type Site = Awaited<ReturnType<typeof installation>>;
const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

async function inOrder(count: number, make: (index: number) => Promise<number>) {
  const ids: number[] = [];
  while (ids.length < count) ids.push(await make(ids.length));
  return ids;
}

function overlappingSchedules(layout: number) {
  const clock = (minutes: number) => new Date(minutes * 60_000).toISOString().slice(11, 16);
  return times(LIMITS.rulesPerChannel, (index) => daily(layout, clock(7 * index), clock(7 * index + 15)));
}

/** Fills the demo's `admin` account up to the limits. Its server is stopped again, so that none of this counts as idle. */
export async function fillHeavyAccount(site: Site, engine: Engine) {
  await site.open((platform) => seed(platform, DEVICES));
  const server = await site.serve();
  const content = publisher(await new Agent(server.url).signIn('admin@example.com'));

  const media = await inOrder(LIMITS.itemsPerPlaylist, async (index) =>
    content.upload(`${index}.png`, await plainImage('red', 16 + index, 9)),
  );
  const shared = await content.layout({ ...FULL, kind: 'playlist', playlist_id: await content.playlist(media, 5) });
  const channels = await inOrder(CHANNELS, () => content.create('channels', { layout_id: shared }));
  const scheduled = await content.create('channels', { schedules: overlappingSchedules(shared) });
  const zones = times(LIMITS.zonesPerLayout, () => ({
    ...FULL,
    kind: 'text',
    text: 'я'.repeat(LIMITS.zoneTextLength),
  }));
  await inOrder(LIMITS.pageSize.max, () => content.layout(...zones));

  await server.stop();
  // What autovacuum would have done for an account that is more than a minute old.
  if (engine === 'PostgreSQL') await site.open(({ db }) => sql`analyze`.execute(db));
  return { shared, channels, scheduled };
}

export type Holdings = Awaited<ReturnType<typeof fillHeavyAccount>>;
