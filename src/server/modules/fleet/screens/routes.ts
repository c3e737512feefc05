import { z } from 'zod';
import { fileHash } from '#contract/schemas/publication.ts';
import { claim, newPairing, report, serverTime, syncReply, syncRequest } from '#contract/schemas/screen.ts';
import { brandingOf, findBrand } from '#server/kernel/accounts/brands.ts';
import { onBehalfOf } from '#server/kernel/database/driver.ts';
import { sendFile } from '#server/kernel/files/serving.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { JSON_TYPE } from '#server/kernel/gate/streamed-json.ts';
import { batcherByAccount } from '#server/kernel/platform/batcher.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { notFound, Refusal } from '#server/kernel/platform/refusal.ts';
import { refuseDismissed } from './copies.ts';
import { issueSecret, startPairing, touchPairing } from './pairings.ts';
import type { Presence } from './presence.ts';
import { publicationSource } from './publications.ts';
import { awaitRestoring } from './restoring.ts';
import { callingScreen, findScreen } from './screens.ts';
import { answerSyncs, type Sync } from './syncing.ts';

const byHash = z.object({ hash: fileHash });

/** The screens' side of the server. A screen has no user: its bearer token is all that it is known by. */
export function screenRoutes(shared: Platform, presence: Presence): Route[] {
  const publicationFor = publicationSource(shared);
  const sync = batcherByAccount((account, syncs: Sync[]) => answerSyncs(onBehalfOf(shared, account), account, syncs));

  return [
    route({
      method: 'POST',
      path: '/pairings',
      summary: 'Get a pairing code to show, and the private token that goes with it',
      access: 'open',
      body: report,
      reply: newPairing,
      async handle(platform, { body, caller }) {
        await consumeRateLimit(platform, 'pairingCodesPerClient', caller.ip);
        const branding = brandingOf(await findBrand(platform, caller.domain?.brand)) ?? undefined;
        const pairing = { ...(await startPairing(platform, body, caller.domain)), branding };
        const { bearer } = caller;
        if (!bearer) return pairing;
        await transact(platform, (inner) => awaitRestoring(inner, bearer, pairing.code));
        // Its device is back already. A refusal sends the screen to its old secret.
        if (await findScreen(platform, bearer)) throw new Refusal(401, 'unauthenticated');
        return pairing;
      },
    }),

    route({
      method: 'POST',
      path: '/claim',
      summary: "With the pairing token: collect the screen's secret, once the code is registered",
      access: 'open',
      reply: claim,
      async handle(platform, { caller: { bearer = '' } }) {
        const pairing = await touchPairing(platform, bearer);
        if (!pairing) throw new Refusal(401, 'unauthenticated');
        return { secret: pairing.device_id === null ? null : await issueSecret(platform, pairing.device_id, bearer) };
      },
    }),

    route({
      method: 'POST',
      path: '/sync',
      summary: 'With the secret: report, and get the manifest and any commands. Counts as a heartbeat',
      access: 'open',
      body: syncRequest,
      reply: syncReply,
      async handle(platform, { body, caller }) {
        const screen = await callingScreen(platform, caller);
        refuseDismissed(screen, body.run);
        presence.heard(screen.id);
        return sync(screen.account_id, { screen, request: body });
      },
    }),

    route({
      method: 'POST',
      path: '/time',
      summary: "The server's clock. It needs no secret, so that nothing delays the answer",
      access: 'open',
      reply: serverTime,
      handle: async (platform) => ({ time: platform.now() }),
    }),

    route({
      method: 'GET',
      path: '/publications/:hash',
      summary: 'With the secret: a publication whose digest the manifest gives. 404 once a newer one has replaced it',
      produces: ['application/json'],
      access: 'open',
      params: byHash,
      async handle(platform, { params, caller, reply }) {
        const document = await publicationFor(await callingScreen(platform, caller), params.hash);
        if (!document) throw notFound();
        return reply.type(JSON_TYPE).send(document);
      },
    }),

    route({
      method: 'GET',
      path: '/files/:hash',
      summary: "With the secret: a file of the screen's own account, or a range of it",
      produces: ['*/*'],
      access: 'open',
      params: byHash,
      handle: async (platform, call) =>
        sendFile(platform, call, (await callingScreen(platform, call.caller)).account_id, call.params.hash),
    }),
  ];
}
