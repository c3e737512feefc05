import { type CardContent, type Dashboard, dashboard, type LicenseTerm, news } from '#contract/schemas/dashboard.ts';
import { inheritedBrand } from '#server/kernel/accounts/brands.ts';
import { isRoot } from '#server/kernel/accounts/tree.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { lotsOf, validAt, visibleLicenses } from '#server/modules/tenancy/index.ts';
import { concernsOf, serverWarningFor } from './attention.ts';

/** A reseller's customers never see the operator's content, which would give the white label away. */
export async function cardContentFor(context: Context): Promise<CardContent> {
  const brand = await inheritedBrand(context, context.actor.account);
  return brand ? (JSON.parse(brand.cards) as CardContent) : context.settings.DASHBOARD_FILE;
}

async function countUnlicensed({ db, actor, now }: Context): Promise<number> {
  if (isRoot(actor.account) || !actor.permissions.has('view_devices')) return 0;
  const own = db.selectFrom('licenses').select('id').whereRef('device_id', '=', db.dynamic.ref('devices.id'));
  const { count } = await db
    .selectFrom('devices')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('deleted_at', 'is', null)
    .where(({ not, exists }) => not(exists(own.where(validAt(now())))))
    .executeTakeFirstOrThrow();
  return count;
}

async function countLicenses(context: Context): Promise<Dashboard['licenseCounts']> {
  const [active, expired]: [LicenseTerm[], LicenseTerm[]] = [[], []];
  for (const { valid_until, last_day, count } of await lotsOf(visibleLicenses(context))) {
    const terms = valid_until !== null && Date.parse(valid_until) <= context.now() ? expired : active;
    const last = terms.at(-1);
    if (last?.valid_until === valid_until) last.count += count;
    else terms.push({ valid_until, last_day, count });
  }
  return {
    active,
    expiring: { expired },
    unlicensed_devices: await countUnlicensed(context),
    required: !isRoot(context.actor.account),
  };
}

async function countDevices({ db, actor }: Context): Promise<Dashboard['deviceCounts']> {
  if (!actor.permissions.has('view_devices')) return null;
  const { total, online } = await db
    .selectFrom('devices')
    .select(({ fn }) => [
      fn.countAll<number>().as('total'),
      fn.countAll<number>().filterWhere('online', '=', 1).as('online'),
    ])
    .where('deleted_at', 'is', null)
    .executeTakeFirstOrThrow();
  return { total_devices: total, total_online: online, total_offline: total - online };
}

export const dashboardRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/dashboard',
    summary: 'Counts, contacts and links for the dashboard',
    access: 'signed-in',
    reply: dashboard,
    async handle(context, { request }) {
      const { contact = {}, help = [], social = [], downloads = {} } = await cardContentFor(context);
      const counts = { licenseCounts: await countLicenses(context), deviceCounts: await countDevices(context) };
      return {
        ...counts,
        attention: await concernsOf(context, counts),
        server_warning: serverWarningFor(context, request),
        published: (await context.db.selectFrom('publications').select('id').limit(1).execute()).length > 0,
        contact,
        links: { application_downloads: downloads, help, social },
      };
    },
  }),

  route({
    method: 'GET',
    path: '/support',
    summary: "The brand's support contacts",
    access: 'signed-in',
    reply: dashboard.pick({ contact: true }),
    handle: async (context) => ({ contact: (await cardContentFor(context)).contact ?? {} }),
  }),

  route({
    method: 'GET',
    path: '/misc/news',
    summary: 'Release notes and news',
    access: 'signed-in',
    reply: news,
    async handle(context) {
      const { releases = [], news: latest = [] } = await cardContentFor(context);
      return { releases, latest };
    },
  }),
];
