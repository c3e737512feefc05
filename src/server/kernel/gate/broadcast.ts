import type { Peer } from './socket.ts';

/** In milliseconds. Writing to 10,000 sockets takes over a hundred. */
const STRETCH = 15;
const PEERS_A_TURN = 100;

/** For each broadcast under way, the peers that are left. They take turns, so a small one does not wait for a fleet's. */
const underWay: Peer<never>[][] = [];

function writeSome(): void {
  const until = performance.now() + STRETCH;
  while (underWay.length > 0) {
    if (performance.now() > until) return void setImmediate(writeSome);
    const peers = underWay.shift() ?? [];
    for (const peer of peers.splice(0, PEERS_A_TURN)) peer.flush();
    if (peers.length > 0) underWay.push(peers);
  }
}

/** Sends one message to many. It is encoded once, other requests get through meanwhile, and each peer's messages keep their order. */
export function broadcast<Outgoing>(peers: Peer<Outgoing>[], message: NoInfer<Outgoing>): void {
  if (peers.length === 0) return;
  const json = Buffer.from(JSON.stringify(message));
  for (const peer of peers) peer.enqueue(json);
  if (underWay.push([...peers]) === 1) queueMicrotask(writeSome);
}
