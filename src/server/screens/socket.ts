import { PLAYER_API_BASE } from '#contract/constants.ts';
import { type FromScreen, fromScreen, type ToScreen } from '#contract/schemas/screen.ts';
import { type Peer, Roster, type SocketRoute } from '../gate/socket.ts';
import type { Platform } from '../platform/platform.ts';
import { touchPairing } from './pairings.ts';
import type { Presence } from './presence.ts';
import { findScreen } from './screens.ts';

/** Carries heartbeats up and hints down. A hint holds no data: the screen asks, and polls in case one is lost. */
export function screenSocket(platform: Platform, presence: Presence): SocketRoute<FromScreen, ToScreen> {
  const paired = new Roster<Peer<ToScreen>>();
  const waiting = new Roster<Peer<ToScreen>>();

  function hint(peers: Peer<ToScreen>[]): void {
    for (const peer of peers) peer.send({ type: 'changed' });
  }
  platform.bus.subscribe('screens', ({ devices }) => hint(paired.at(...devices)));
  platform.bus.subscribe('registered', ({ pairings }) => hint(waiting.at(...pairings)));

  return {
    path: `${PLAYER_API_BASE}/socket`,
    incoming: fromScreen,
    async admit(token = '', peer) {
      const screen = await findScreen(platform, token);
      if (screen) return { receive: () => presence.heard(screen.id), end: paired.add(screen.id, peer) };

      const pairing = await touchPairing(platform, token);
      return pairing && { receive() {}, end: waiting.add(pairing.id, peer) };
    },
  };
}
