import type { Context } from '../gate/actor.ts';
import type { Call } from '../gate/route.ts';
import { Refusal } from '../platform/refusal.ts';

/** Call it between batches of long work. It reports the progress, and throws if the caller has disconnected. */
export type Progress = (done: number, total: number) => void;

/** Aborts when the caller disconnects. */
export function disconnectSignal({ reply }: Pick<Call, 'reply'>): AbortSignal {
  const controller = new AbortController();
  if (reply.raw.destroyed) controller.abort();
  reply.raw.on('close', () => controller.abort());
  return controller.signal;
}

/** Who hears of a call's progress. A host's token is replaced by another sign-in's, which a long upload outlasts. */
export function progressAudience({ signIn, user }: Context['actor']): string {
  return signIn.kind === 'minted' ? `user ${user.id}` : `sign-in ${signIn.id}`;
}

/** Make it outside the transaction, or the progress would be held back until the commit. */
export function progressOf({ bus, actor }: Context, { query, reply }: Call<unknown, { task?: string }>): Progress {
  return (done, total) => {
    if (reply.raw.destroyed) throw new Refusal(400, 'cancelled');
    if (query.task)
      bus.publish('progress', {
        account: actor.account.id,
        audience: progressAudience(actor),
        task: query.task,
        done,
        total,
      });
  };
}
