import { PLAYER_API_BASE } from '#contract/constants.ts';
import { type FromScreen, fromScreen, type ToScreen } from '#contract/schemas/screen.ts';
import { onBehalfOf } from '#server/kernel/database/driver.ts';
import { broadcast } from '#server/kernel/gate/broadcast.ts';
import { type Peer, Roster, type SocketRoute } from '#server/kernel/gate/socket.ts';
import { Unavailable } from '#server/kernel/platform/availability.ts';
import { pause } from '#server/kernel/platform/pacing.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { touchPairing } from './pairings.ts';
import type { Presence } from './presence.ts';
import { publishedFor } from './published.ts';
import { findScreen, servesScreen } from './screens.ts';

/** Carries heartbeats up, and hints, publishes and takeovers down. A screen also polls, in case one is lost. */
export function screenSocket(platform: Platform, presence: Presence): SocketRoute<FromScreen, ToScreen> {
  const paired = new Roster<Peer<ToScreen>>();
  const waiting = new Roster<Peer<ToScreen>>();

  const hint = (peers: Peer<ToScreen>[]): void => broadcast(peers, { type: 'changed' });

  async function announce(account: number, devices: number[]): Promise<void> {
    const untold = new Set(devices);
    try {
      const audiences = await platform.pending.run(() => publishedFor(onBehalfOf(platform, account), account, devices));
      for (const { devices: alike, published } of audiences) {
        broadcast(paired.at(alike), { type: 'changed', published });
        for (const id of alike) untold.delete(id);
        await pause();
      }
    } catch (err) {
      if (!(err instanceof Unavailable)) platform.log.warn({ err }, 'screens are left to ask for a publication');
    }
    hint(paired.at([...untold]));
  }

  platform.bus.subscribe('published', ({ account, devices }) => {
    const connected = devices.filter((id) => paired.has(id));
    if (connected.length > 0) void announce(account, connected);
  });
  platform.bus.subscribe('takeover', ({ devices, takeover }) =>
    broadcast(paired.at(devices), { type: 'takeover', takeover }),
  );
  platform.bus.subscribe('screens', ({ devices }) => hint(paired.at(devices)));
  platform.bus.subscribe('registered', ({ pairings }) => hint(waiting.at(pairings)));
  platform.bus.subscribe('gap', () => hint([...paired.all(), ...waiting.all()]));

  return {
    path: `${PLAYER_API_BASE}/socket`,
    incoming: fromScreen,
    async admit(token = '', peer, request) {
      const screen = await findScreen(platform, token);
      if (screen && !servesScreen(platform.domains.named(request.hostname), screen)) return undefined;
      // Only the id is kept for as long as the socket lasts.
      const id = screen?.id;
      if (id) return { receive: () => presence.heard(id), end: paired.add(id, peer) };

      const pairing = await touchPairing(platform, token);
      return pairing && { receive() {}, end: waiting.add(pairing.id, peer) };
    },
  };
}
