import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { SECOND } from '#contract/constants.ts';

const SUSPECT_AFTER = 2 * SECOND;
const ANSWER_WITHIN = 3 * SECOND;
const ASK_AGAIN_AFTER = SECOND / 2;

/** A refusal, such as for too many connections, is an answer too. So is a closed port, which fails calls by itself. */
async function staysSilent(config: pg.ClientConfig): Promise<boolean> {
  const client = new pg.Client(config).on('error', () => {});
  const answer = client
    .connect()
    .then(() => client.query('select 1'))
    .then(() => client.end())
    .catch(() => {});
  const silent = await Promise.race([answer.then(() => false), sleep(ANSWER_WITHIN, true, { ref: false })]);
  client.connection.stream.destroy();
  return silent;
}

/**
 * Tells a frozen server from a long statement. Both are silent, but beside a long statement the server still answers
 * on another connection.
 */
export class FreezeWatch {
  frozen = false;
  #answers = 0;
  #checking = false;
  #stopped = false;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly onFreeze: () => void,
  ) {}

  async during<Result>(call: Promise<Result>): Promise<Result> {
    const timer = setInterval(() => this.#check(), SUSPECT_AFTER);
    const result = await call.finally(() => clearInterval(timer));
    this.#answers++;
    return result;
  }

  stop(): void {
    this.#stopped = true;
  }

  async #check(): Promise<void> {
    if (this.#checking) return;
    this.#checking = true;
    const before = this.#answers;
    this.frozen = (await staysSilent(this.config)) && this.#answers === before;
    if (this.frozen) this.onFreeze();
    while (this.frozen && !this.#stopped) {
      await sleep(ASK_AGAIN_AFTER, undefined, { ref: false });
      this.frozen = await staysSilent(this.config);
    }
    this.#checking = false;
  }
}
