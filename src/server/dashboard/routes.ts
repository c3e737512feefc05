import { type CardContent, type Dashboard, dashboard, type LicenseTerm, news } from '#contract/schemas/dashboard.ts';
import { isRoot } from '../accounts/tree.ts';
import { inheritedBrand } from '../brands/brands.ts';
import type { Context } from '../gate/actor.ts';
import { type Route, route } from '../gate/route.ts';
import { licenseTerms } from '../licenses/licenses.ts';
import { isoInstant } from '../platform/database/values.ts';

/** A reseller's customers never see the operator's content, which would give the white label away. */
export async function cardContentFor(context: Context): Promise<CardContent> {
  const brand = await inheritedBrand(context, context.actor.account);
  return brand ? (JSON.parse(brand.cards) as CardContent) : context.settings.DASHBOARD_FILE;
}

async function countLicenses(context: Context): Promise<Dashboard['licenseCounts']> {
  const [active, expired]: [LicenseTerm[], LicenseTerm[]] = [[], []];
  for (const { valid_until, count } of await licenseTerms(context)) {
    const lapsed = valid_until !== null && valid_until <= context.now();
    (lapsed ? expired : active).push({ valid_until: isoInstant(valid_until), count });
  }
  return { active, expiring: { expired }, required: !isRoot(context.actor.account) };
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
    async handle(context) {
      const { contact = {}, help = [], social = [], downloads = {} } = await cardContentFor(context);
      return {
        licenseCounts: await countLicenses(context),
        deviceCounts: await countDevices(context),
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
