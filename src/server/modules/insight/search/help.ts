import type { Permission } from '#contract/permissions.ts';
import type { HelpResult } from '#contract/schemas/search.ts';
import type { Translate } from '#contract/texts.ts';
import { fold } from '#domain/folding.ts';
import { addressOf } from '#server/kernel/accounts/domains.ts';
import { pluginsOf } from '#server/kernel/accounts/plugins.ts';
import type { Actor, Context } from '#server/kernel/gate/actor.ts';
import { cardContentFor } from '../dashboard/routes.ts';

/** The topics of `help.json`, each with the permission without which it would be of no use. */
const TOPICS = {
  register: 'register_devices',
  offline: 'view_devices',
  folders: 'view_devices',
  media: 'upload_media',
  playlists: 'view_playlists',
  layouts: 'view_layouts',
  channels: 'view_channels',
  schedules: 'edit_channels',
  plugins: 'edit_layouts',
  alerts: 'view_alerts',
  users: 'view_users',
  sign_on: 'view_settings',
  licenses: 'view_subscription',
  webhooks: 'manage_tokens',
  billing: 'manage_accounts',
  export: 'edit_settings',
  offboarding: 'manage_accounts',
  domain: 'edit_brand',
  password: undefined,
  trash: undefined,
} as const satisfies Record<string, Permission | undefined>;

type Topic = keyof typeof TOPICS;

/** A customer's administrator has every permission too, so the permission alone does not keep these from them. */
const FOR_RESELLERS: Topic[] = ['billing', 'offboarding', 'domain'];

function isMeantFor({ account, permissions }: Actor, topic: Topic): boolean {
  const permission = TOPICS[topic];
  if (permission && !permissions.has(permission)) return false;
  if (topic === 'plugins') return pluginsOf(account).length > 0;
  return !FOR_RESELLERS.includes(topic) || Boolean(account.reseller);
}

/** The topics and the brand's help links that hold every word. A match in the title comes first. */
export async function findHelp(context: Context, t: Translate, search: string): Promise<HelpResult[]> {
  const words = fold(search).split(/\s+/);
  const holdsAll = (text: string): boolean => words.every((word) => fold(text).includes(word));
  const topics = (Object.keys(TOPICS) as Topic[])
    .filter((topic) => isMeantFor(context.actor, topic))
    .map((topic) => ({
      title: t(`help.${topic}.title`),
      body: t(`help.${topic}.body`, { server: addressOf(context, context.actor.account) }),
    }));
  const { help: links = [] } = await cardContentFor(context);

  const all: HelpResult[] = [...topics, ...links.map(({ label, url }) => ({ title: label, url }))];
  return [
    ...new Set([
      ...all.filter(({ title }) => holdsAll(title)),
      ...all.filter(({ title, body = '' }) => holdsAll(`${title} ${body}`)),
    ]),
  ];
}
