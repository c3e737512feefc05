import { z } from 'zod';
import { PLUGINS, type PluginName, sourceKey } from '#contract/plugins.ts';
import { idInPath } from '#contract/schemas/basics.ts';
import { accountById } from '#server/kernel/accounts/accounts.ts';
import { onBehalfOf } from '#server/kernel/database/driver.ts';
import { confinedTo } from '#server/kernel/gate/account-scope.ts';
import { type Call, type Route, route } from '#server/kernel/gate/route.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { notFound } from '#server/kernel/platform/refusal.ts';
import { callingScreen, type Screen, sourceJsonFor, sourcesFor } from '#server/modules/fleet/index.ts';

interface ScreenCall<Body> extends Pick<Call<Body>, 'body' | 'reply'> {
  screen: Screen;
  /** The item's. */
  id: number;
}

interface Declaration<Body, Reply> {
  plugin: PluginName;
  /** It is a POST to `/{plugin}/{id}/{action}`. */
  action: string;
  summary: string;
  /** Takes calls that waited offline, about an item of the account that the screen may no longer show, even if the plugin is gone. */
  late?: true;
  body?: z.ZodType<Body>;
  reply?: z.ZodType<Reply>;
  produces?: Route['produces'];
  handle(platform: Platform, call: ScreenCall<Body>): Promise<NoInfer<Reply>>;
}

/** A screen's call about an item that it shows. The handler's database is confined to the screen's account. */
export function screenRoute<Body, Reply>({
  plugin,
  action,
  summary,
  late,
  handle,
  ...schemas
}: Declaration<Body, Reply>): Route {
  return route({
    ...schemas,
    method: 'POST',
    path: `/${plugin}/:id/${action}`,
    summary: `With the secret: ${summary}`,
    access: 'open',
    params: idInPath,
    async handle(shared, { caller, params: { id }, body, reply }) {
      const screen = await callingScreen(shared, caller);
      const platform = onBehalfOf(shared, screen.account_id);
      await consumeRateLimit(platform, 'pluginCallsPerScreen', screen.id);
      const account = await accountById(platform, screen.account_id);
      const reaches = late || sourceKey(plugin, id) in (await sourcesFor(platform, account, screen));
      if (!reaches || account.deleted_at !== null) throw notFound();
      return handle(confinedTo(platform, account.id), { screen, id, body, reply });
    },
  });
}

export const sourceRoute = route({
  method: 'GET',
  path: '/sources/:plugin/:id',
  summary: 'With the secret: a source that the manifest lists, as it is now, with its digest',
  produces: ['application/json'],
  access: 'open',
  params: idInPath.extend({ plugin: z.enum(PLUGINS) }),
  async handle(shared, { params, caller, reply }) {
    const screen = await callingScreen(shared, caller);
    const platform = onBehalfOf(shared, screen.account_id);
    const key = sourceKey(params.plugin, params.id);
    const json = await sourceJsonFor(platform, await accountById(platform, screen.account_id), screen, key);
    if (!json) throw notFound();
    return reply.type('application/json').send(json);
  },
});
