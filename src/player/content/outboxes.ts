import { LIMITS } from '#contract/limits.ts';
import type { Play } from '#contract/schemas/publication.ts';
import { Outbox } from './outbox.ts';
import type { Store } from './store.ts';

const inOrder = (time: number): string => String(time).padStart(15, '0');

/** Proof of play. By default it holds eleven days of one zone that changes every ten seconds. */
export function playsOutbox(store: Store, post: (plays: Play[]) => Promise<unknown>, mostHeld = 100_000): Outbox<Play> {
  return new Outbox(store, {
    prefix: 'play/',
    keyOf: ({ started_at, zone }) => `${inOrder(started_at)}/${zone}`,
    perRequest: LIMITS.playsPerRequest,
    mostHeld,
    post,
  });
}

/** A call that a zone makes, and that can wait. */
export interface Message {
  path: string;
  body: object;
  /** With `serial`, it tells one from another. */
  at: number;
  serial: number;
}

export function messagesOutbox(store: Store, post: (path: string, body: object) => Promise<unknown>): Outbox<Message> {
  return new Outbox<Message>(store, {
    prefix: 'message/',
    keyOf: ({ at, serial }) => `${inOrder(at)}/${inOrder(serial)}`,
    perRequest: 1,
    mostHeld: 20_000,
    post: (messages) => Promise.all(messages.map(({ path, body }) => post(path, body))),
  });
}
