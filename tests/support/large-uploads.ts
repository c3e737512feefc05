import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import sharp from 'sharp';
import type { Agent } from './agent.ts';

/** A PNG of a little more than this size. */
export function noisyPicture(megabytes: number) {
  const [width, height] = [1024, Math.ceil((1024 * megabytes) / 3)];
  const raw = { width, height, channels: 3 } as const;
  return sharp(randomBytes(3 * width * height), { raw })
    .png({ compressionLevel: 0 })
    .toBuffer();
}

export function putPiece(agent: Agent, id: number, content: Buffer, offset: number, end = content.length) {
  return agent.call('PUT', `/media/uploads/${id}?offset=${offset}`, new Blob([content.subarray(offset, end)]));
}

export async function originalOf(agent: Agent, id: number) {
  return agent.get(agent.url + (await agent.get(`/media/${id}/original`)).body.url);
}

/** Passes connections on to a server. Once `cutAfter` bytes have gone there, it breaks them all and takes none until `mend()`. */
export async function cuttingProxy(target: string, cutAfter: number) {
  const sockets = new Set<Socket>();
  let [sent, down] = [0, false];
  const breakAll = () => sockets.forEach((socket) => void socket.destroy());
  const server = createServer((client) => {
    if (down) return client.destroy();
    const upstream = connect(Number(new URL(target).port), '127.0.0.1');
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(from);
      from.on('error', () => to.destroy()).pipe(to);
    }
    client.on('data', ({ length }) => {
      sent += length;
      if (sent < cutAfter) return;
      [down, cutAfter] = [true, Infinity];
      breakAll();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    sent: () => sent,
    mend() {
      down = false;
    },
    close() {
      breakAll();
      server.close();
    },
  };
}
