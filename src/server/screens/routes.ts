import { claim, newPairing, report, syncReply, syncRequest } from '#contract/schemas/screen.ts';
import { collectCommands, recordResults } from '../commands/delivery.ts';
import { type Route, route } from '../gate/route.ts';
import { spend } from '../platform/rate-limit.ts';
import { Refusal } from '../platform/refusal.ts';
import { issueSecret, startPairing, touchPairing } from './pairings.ts';
import type { Presence } from './presence.ts';
import { findScreen, manifestFor, recordReport } from './screens.ts';

/** The screens' side of the server. A screen has no user: its bearer token is all that it is known by. */
export function screenRoutes(presence: Presence): Route[] {
  return [
    route({
      method: 'POST',
      path: '/pairings',
      summary: 'Get a pairing code to show, and the private token that goes with it',
      access: 'open',
      body: report,
      reply: newPairing,
      async handle(platform, { body, caller }) {
        await spend(platform, 'pairingCodesPerClient', caller.ip);
        return startPairing(platform, body);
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
      async handle(platform, { body: { results, ...reported }, caller: { bearer = '' } }) {
        const screen = await findScreen(platform, bearer);
        if (!screen) throw new Refusal(401, 'unauthenticated');
        await recordReport(platform, screen, reported);
        await recordResults(platform, screen, results);
        presence.heard(screen.id);
        const manifest = await manifestFor(platform, screen);
        return { ...manifest, commands: await collectCommands(platform, screen), time: platform.now() };
      },
    }),
  ];
}
