import { DAY, HOUR, SECOND } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { embedOf, linkFaultOf } from '#domain/embed-links.ts';
import { accountById } from '#server/kernel/accounts/accounts.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { flag } from '#server/kernel/database/values.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { confinedTo, unscoped } from '#server/kernel/gate/account-scope.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { enqueue, type Task } from '#server/kernel/tasks/task.ts';
import { hashOf } from '../parts/parts.ts';
import { fetchFraming } from './framing.ts';
import { correctSkippedPages, isInUse, pagesBelow, pagesOfLayouts, publishedPages } from './published.ts';

const ASK_AGAIN_AFTER = HOUR;
/** How long a refusal stands while its site gives no answer. */
const REFUSAL_STANDS = DAY;
/** The names that are reserved for examples, such as a new zone's. */
const EXAMPLE_HOST = /(^|\.)(example(\.(com|net|org))?|invalid)$/;

interface Page {
  account: number;
  url: string;
}

/** `unknown` is a page that gave this server no answer. Screens may get one. */
type Finding = 'allows' | 'refuses' | 'unknown';

function needsCheck(url: string): boolean {
  return !embedOf(url) && !linkFaultOf(url) && !EXAMPLE_HOST.test(new URL(url).hostname);
}

function schedule(platform: Platform, page: Page, runAt?: number): Promise<void> {
  return enqueue(platform, checkPage, page, {
    accountId: page.account,
    key: `${page.account}:${hashOf(page.url)}`,
    runAt,
  });
}

async function find(platform: Platform, { account, url }: Page, seconds: number): Promise<Finding> {
  try {
    await consumeRateLimit(platform, 'pageChecksPerAccount', account);
    const { refused_by } = await fetchFraming(platform, await accountById(platform, account), url, seconds * SECOND);
    return refused_by ? 'refuses' : 'allows';
  } catch (error) {
    if (error instanceof Refusal) return 'unknown';
    throw error;
  }
}

/** Gives whether that changes what screens show. */
async function store({ db, now }: Platform, { account, url }: Page, refuses: boolean): Promise<boolean> {
  const url_hash = hashOf(url);
  const known = await db
    .deleteFrom('refusing_pages')
    .where('url_hash', '=', url_hash)
    .returning('play_anyway')
    .executeTakeFirst();
  const refusal = { account_id: account, url_hash, refused_at: now(), play_anyway: known?.play_anyway ?? 0 };
  if (refuses) await db.insertInto('refusing_pages').values(refusal).execute();
  return refuses !== (known !== undefined);
}

async function tellScreens(platform: Platform, { account, url }: Page): Promise<void> {
  await correctSkippedPages(platform, account, url);
  await emit(platform, 'media.pageChecked', { account });
}

async function refusedAt({ db }: Platform, url: string): Promise<number | undefined> {
  const refusal = db.selectFrom('refusing_pages').select('refused_at').where('url_hash', '=', hashOf(url));
  return (await refusal.executeTakeFirst())?.refused_at;
}

async function record(platform: Platform, page: Page, finding: Finding): Promise<void> {
  const { account, url } = page;
  const known = await refusedAt(platform, url);
  if (!known && finding !== 'refuses') return;
  const later = platform.now() + ASK_AGAIN_AFTER;
  if (known && finding === 'unknown' && platform.now() - known < REFUSAL_STANDS) return schedule(platform, page, later);

  await transact(platform, async (inner) => {
    await lockAccount(inner, account);
    if (finding === 'refuses') await schedule(inner, page, later);
    if (await store(inner, page, finding === 'refuses')) await tellScreens(inner, page);
  });
}

/** For a page that someone has just entered. One that is slow to answer is left to a task. Screens of all folders are concerned, whoever asks. Outside any transaction. */
export async function checkPageNow(platform: Platform, account: number, url: string): Promise<void> {
  if (!needsCheck(url)) return;
  const page = { account, url };
  const finding = await find(unscoped(platform), page, LIMITS.pageCheckSeconds);
  if (finding === 'unknown') await schedule(platform, page);
  else await record(confinedTo(platform, account), page, finding);
}

/** A site may refuse only this server, as when it sends it to a login page. The choice lasts as long as the refusal. */
export function setPlayAnyway(platform: Platform, page: Page, chosen: boolean): Promise<void> {
  return transact(confinedTo(platform, page.account), async (inner) => {
    await lockAccount(inner, page.account);
    const refusal = inner.db.updateTable('refusing_pages').where('url_hash', '=', hashOf(page.url));
    const changing = refusal.where('play_anyway', '=', flag(!chosen)).set({ play_anyway: flag(chosen) });
    if (!(await changing.returning('url_hash').executeTakeFirst())) return;
    await tellScreens(inner, page);
    const changes = [{ field: 'play_anyway', from: !chosen, to: chosen }];
    await emit(inner, 'media.changed', { account: page.account, label: page.url, fields: ['play_anyway'], changes });
  });
}

export const checkPage: Task<Page> = {
  name: 'check page',
  lane: { name: 'pages', concurrency: 16, perAccount: 4 },
  retry: { maxAttempts: 3, firstDelay: 10 * SECOND, maxDelay: HOUR },
  async run(platform, page) {
    const own = confinedTo(platform, page.account);
    // Forgetting the refusal of a page that nothing uses ends its hourly check.
    const isObsolete = (await refusedAt(own, page.url)) !== undefined && !(await isInUse(own, page.url));
    const finding = isObsolete ? 'allows' : await find(platform, page, LIMITS.fetchSeconds);
    await record(own, page, finding);
    return 'done';
  },
};

async function scheduleAll(platform: Platform, account: number, urls: string[]): Promise<void> {
  for (const url of urls.filter(needsCheck).slice(0, LIMITS.pageChecksAtOnce)) {
    await schedule(platform, { account, url });
    await pause();
  }
}

async function checkPublished(platform: Platform, account: number, channels: number[]): Promise<void> {
  await scheduleAll(platform, account, await publishedPages(platform, channels));
}

export const pageSubscribers: Subscriber[] = [
  on(['layouts.created', 'layouts.changed'], async (platform, { type, account, ids, fields }) => {
    if (type === 'layouts.created' || fields.includes('zones'))
      await scheduleAll(platform, account, await pagesOfLayouts(platform, ids));
  }),
  on('channels.published', (platform, { account, ids }) => checkPublished(platform, account, ids)),
  on('overlays.frozen', async (platform, { account, part }) =>
    scheduleAll(platform, account, await pagesBelow(platform, [part])),
  ),
  // Its hourly checks were dropped when it was deleted.
  on('account.restored', async (platform, { account }) => {
    const channels = await platform.db.selectFrom('publications').select('channel_id').execute();
    const ids = channels.map(({ channel_id }) => channel_id);
    await checkPublished(platform, account, ids);
    const overlays = await platform.db.selectFrom('overlays').select('part_id').execute();
    const roots = overlays.map(({ part_id }) => part_id);
    await scheduleAll(platform, account, await pagesBelow(platform, roots));
  }),
];
