import { open } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyReply } from 'fastify';
import { DAY } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Rules } from '#contract/schemas/schedule.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { JSON_TYPE } from '#server/kernel/gate/streamed-json.ts';
import { disconnectSignal } from '#server/kernel/sections/progress.ts';
import { defineWorker } from '#server/kernel/workers/run-worker.ts';
import { timelineJson } from './timeline-worker.ts';

/** Days times schedules. Up to here it takes less time than a call to a worker. */
const SHORT = 1500;

const worker = defineWorker<typeof import('./timeline-worker.ts')>('timeline-worker', {
  lane: 'timelines',
  seconds: LIMITS.timelineSeconds,
  tooHeavy: 'errors.too_heavy',
});

export async function sendTimeline<Reply>(
  { storage, actor }: Context,
  reply: FastifyReply,
  { layout_id, schedules, overrides }: Rules,
  { timezone, from, to }: { timezone: string; from: number; to: number },
): Promise<Reply> {
  const rules = { layout_id, schedules, overrides };
  if (((to - from) / DAY) * schedules.length <= SHORT)
    return reply.type(JSON_TYPE).send(timelineJson(rules, timezone, from, to)) as Reply;

  // An open file can be read to its end after it has been removed.
  const file = await storage.withScratch(async (folder) => {
    const path = join(folder, 'timeline.json');
    const call = { account: actor.account.id, signal: disconnectSignal({ reply }) };
    await worker.run('writeTimeline', [path, rules, timezone, from, to], call);
    return open(path);
  });
  reply.header('content-length', (await file.stat()).size);
  return reply.type(JSON_TYPE).send(file.createReadStream()) as Reply;
}
