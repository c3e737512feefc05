import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { SECOND } from '#contract/constants.ts';
import { connectionTo, NOTICE_VANISHED_CLIENT } from '../database/postgres.ts';
import type { Message } from '../platform/bus.ts';
import { createBus } from '../platform/bus.ts';
import type { Cluster } from './cluster.ts';
import { frameReader, framesOf } from './frames.ts';

const CHANNEL = 'placard';
/** Any number that nothing else in the database locks. */
const LEADERSHIP = 7_305_202;
const CHECK_EVERY = SECOND;
/** A leader that hears nothing for this long steps down. */
const ANSWER_WITHIN = 5 * SECOND;

/**
 * One connection carries the bus by LISTEN and NOTIFY, and holds the leader's lock. Nothing is stored: when it has been
 * lost, `gap` tells this process that it may have missed something, and the others too if it had something to say.
 */
class PostgresCluster implements Cluster {
  readonly #name = randomUUID();
  readonly #local = createBus();
  readonly bus: Cluster['bus'] = {
    ...this.#local,
    stage: async (transaction, messages) => {
      await sql`select pg_notify(${CHANNEL}, frame) from unnest(${framesOf(this.#name, messages)}::text[]) as frame`.execute(
        transaction,
      );
    },
    publish: (topic, payload) => {
      this.#local.publish(topic, payload);
      if (this.#outgoing.push([topic, payload]) === 1) queueMicrotask(() => this.#serially(() => this.#send()));
    },
  };

  #client: pg.Client | undefined;
  #outgoing: Message[] = [];
  #missed = { incoming: false, outgoing: false };
  #leading = false;
  #queue: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #left = false;

  constructor(
    private readonly url: string,
    private readonly log: Logger,
  ) {}

  leads(): boolean {
    return this.#leading;
  }

  /** Connects if need be, and takes the lead if it is free. Asking also shows whether the line is alive. */
  async check(): Promise<void> {
    await this.#serially(async () => {
      const client = this.#client ?? (await this.#connect());
      const { rows } = await client.query(
        this.#leading ? 'select true as leading' : `select pg_try_advisory_lock(${LEADERSHIP}) as leading`,
      );
      if (rows[0].leading && !this.#leading) this.log.debug('this process runs the jobs');
      this.#leading = rows[0].leading && this.#client === client;
    });
    if (!this.#left) this.#timer = setTimeout(() => this.check(), CHECK_EVERY);
  }

  async leave(): Promise<void> {
    this.#left = true;
    clearTimeout(this.#timer);
    // Closing frees the lock too, but maybe only after the next process has asked for it.
    await this.#serially(async () => {
      if (this.#leading) await this.#client?.query(`select pg_advisory_unlock(${LEADERSHIP})`);
    });
    this.#lose(this.#client);
  }

  #serially(work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(work).catch(() => this.#lose(this.#client));
    return this.#queue;
  }

  #lose(client: pg.Client | undefined): void {
    if (client !== this.#client) return;
    if (client && !this.#left) this.log.warn('the connection to the other processes is lost');
    [this.#client, this.#leading, this.#missed.incoming] = [undefined, false, true];
    client?.end().catch(() => {});
  }

  async #connect(): Promise<pg.Client> {
    const client = new pg.Client({
      ...connectionTo(this.url),
      connectionTimeoutMillis: ANSWER_WITHIN,
      query_timeout: ANSWER_WITHIN,
      application_name: 'placard bus',
    });
    const read = frameReader();
    this.#client = client;
    client.on('error', () => this.#lose(client));
    client.on('notification', ({ payload = '' }) => {
      try {
        const { sender = this.#name, value } = read(payload) ?? {};
        if (sender !== this.#name) this.#local.deliver(value as Message[]);
      } catch (err) {
        this.log.error({ err }, 'a message of another process could not be handled');
      }
    });
    await client.connect().catch((error: unknown) => {
      this.#client = undefined;
      throw error;
    });
    await client.query(`${NOTICE_VANISHED_CLIENT}; listen ${CHANNEL}`);

    const { incoming, outgoing } = this.#missed;
    this.#missed = { incoming: false, outgoing: false };
    if (outgoing) this.bus.publish('gap', {});
    else if (incoming) this.#local.publish('gap', {});
    return client;
  }

  async #send(): Promise<void> {
    const frames = framesOf(this.#name, this.#outgoing.splice(0));
    const before = this.#missed.outgoing;
    this.#missed.outgoing = true;
    if (!this.#client) return;
    await this.#client.query('select pg_notify($1, frame) from unnest($2::text[]) as frame', [CHANNEL, frames]);
    this.#missed.outgoing = before;
  }
}

export async function joinCluster(url: string, log: Logger): Promise<Cluster> {
  const cluster = new PostgresCluster(url, log);
  await cluster.check();
  return cluster;
}
