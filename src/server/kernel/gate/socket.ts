import type { WebSocket } from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { SECOND } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { CLOSE_CODE, HEARTBEAT_INTERVAL, type SocketSignal } from '#contract/socket.ts';
import { Unavailable } from '../platform/availability.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';

const AUTHENTICATE_WITHIN = 10 * SECOND;
/** Generous, because browsers slow the timers of a hidden tab to one a minute. */
const SILENT_AFTER = 5 * HEARTBEAT_INTERVAL;

const [INTERNAL_ERROR, TRY_AGAIN] = [1011, 1013];
const AS_TEXT = { binary: false };

export interface Peer<Outgoing> {
  send(message: Outgoing): void;
  /** For `broadcast()`: the message goes out with the next `flush()` or `send()`. */
  enqueue(json: Buffer): void;
  flush(): void;
  /** Closes the socket, because its credential no longer holds. */
  revoke(): void;
  /** Closes it for a fault of the server's, so that the peer comes again. */
  drop(): void;
}

interface SocketHandler<Incoming> {
  receive(message: Incoming): Promise<void> | void;
  end(): void;
}

export interface SocketRoute<Incoming, Outgoing> {
  path: string;
  incoming: z.ZodType<Incoming>;
  /** Checks the credential of the first message. Undefined turns the socket away. */
  admit(
    token: string | undefined,
    peer: Peer<Outgoing>,
    request: FastifyRequest,
  ): Promise<SocketHandler<Incoming> | undefined>;
}

type Message = { type: string; token?: string };

function read<Incoming>(schema: z.ZodType<Incoming>, data: unknown): Incoming | undefined {
  try {
    return schema.parse(JSON.parse(String(data)));
  } catch {
    return undefined;
  }
}

function converse<Incoming extends Message, Outgoing>(
  { pending }: Platform,
  route: SocketRoute<Incoming, Outgoing>,
  socket: WebSocket,
  request: FastifyRequest,
): void {
  const unsent: (Buffer | string)[] = [];
  const enqueue = (json: Buffer | string): void => void unsent.push(json);
  function flush(): void {
    for (const json of unsent.splice(0))
      if (socket.bufferedAmount > LIMITS.socketUnreadBytes) socket.terminate();
      else socket.send(json, AS_TEXT);
  }
  function send(message: Outgoing | SocketSignal): void {
    enqueue(JSON.stringify(message));
    flush();
  }
  const drop = (): void => socket.close(TRY_AGAIN);
  const revoke = (): void => socket.close(CLOSE_CODE.unauthenticated);
  let deadline = setTimeout(revoke, AUTHENTICATE_WITHIN);
  let conversation: SocketHandler<Incoming> | undefined;
  let queue = Promise.resolve();
  let waiting = 0;

  async function handle(message: Incoming): Promise<void> {
    if (socket.readyState !== socket.OPEN) return;
    if (conversation) {
      deadline.refresh();
      await conversation.receive(message);
      if (message.type === 'heartbeat') send({ type: 'alive' });
      return;
    }
    if (message.type === 'authenticate')
      conversation = await route.admit(message.token, { send, enqueue, flush, revoke, drop }, request);
    if (!conversation) return revoke();
    clearTimeout(deadline);
    deadline = setTimeout(() => socket.close(CLOSE_CODE.silent), SILENT_AFTER);
    send({ type: 'ready' });
  }

  function fail(err: unknown): void {
    if (err instanceof Refusal) return revoke();
    if (err instanceof Unavailable) return drop();
    request.log.error({ err, req: request }, 'socket failed');
    socket.close(INTERNAL_ERROR);
  }

  socket.on('message', (data) => {
    const message = read(route.incoming, data);
    if (!message) return socket.close(CLOSE_CODE.badMessage);
    if (++waiting > LIMITS.socketMessagesWaiting)
      return socket.close(CLOSE_CODE.badMessage, `More than ${LIMITS.socketMessagesWaiting} messages are waiting.`);
    queue = queue
      .then(() => pending.run(() => handle(message)))
      .catch(fail)
      .finally(() => waiting--);
  });
  socket.on('close', () => {
    void queue.then(() => {
      clearTimeout(deadline);
      conversation?.end();
    });
  });
}

/** The server's half of the rules in `contract/socket.ts`. Messages are checked, and handled one at a time. */
export function mountSocket<Incoming extends Message, Outgoing>(
  app: FastifyInstance,
  platform: Platform,
  route: SocketRoute<Incoming, Outgoing>,
): void {
  app.get(route.path, { websocket: true, config: { access: 'open' }, schema: { hide: true } }, (socket, request) =>
    converse(platform, route, socket, request),
  );
}

/** The open sockets of one process, by whatever they are addressed by. */
export class Roster<Member> {
  #members = new Map<number, Set<Member>>();

  /** Gives the function that takes the member off again. */
  add(key: number, member: Member): () => void {
    const members = this.#members.get(key) ?? new Set();
    this.#members.set(key, members.add(member));
    return () => {
      if (members.delete(member) && members.size === 0) this.#members.delete(key);
    };
  }

  has(key: number): boolean {
    return this.#members.has(key);
  }

  at(keys: number | number[]): Member[] {
    const found: Member[] = [];
    for (const key of typeof keys === 'number' ? [keys] : keys)
      for (const member of this.#members.get(key) ?? []) found.push(member);
    return found;
  }

  all(): Member[] {
    return this.at([...this.#members.keys()]);
  }
}
