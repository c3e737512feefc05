import { HOUR, MINUTE, SECOND } from '#contract/constants.ts';
import type { Job } from '../platform/jobs.ts';
import { type Platform, transact } from '../platform/platform.ts';
import type { Step } from './clock.ts';
import { correctStoredTimes } from './stored-times.ts';

async function follow(platform: Platform, step: Step): Promise<void> {
  const { log, bus, clock, now, registry } = platform;
  await transact(platform, async (inner) => {
    await correctStoredTimes(inner, step);
    if (step.by < 0 && step.undone) for (const rewind of registry.rewinds) await rewind(inner, step.undone.to);
  });
  const hours = Math.round(step.by / HOUR);
  if (step.by < 0) log.warn({ hours: -hours }, 'the clock went back');
  else if (clock.settled() < now() - HOUR)
    log.warn(
      { hours },
      'the clock jumped ahead, or the server was down: deleting by age waits until that has held for a day',
    );
  // Screens take their time from the server.
  if (step.by < 0 || step.undone) bus.publish('gap', {});
}

export function followClock(): Job {
  let followed = 0;
  let savedAt = -Infinity;
  return {
    name: 'follow the clock',
    every: SECOND,
    everywhere: true,
    atStartAndStop: true,
    async run(platform) {
      const { clock, now, leads, log } = platform;
      const steps = clock.steps().slice(followed);
      for (const step of steps) {
        await follow(platform, step);
        followed++;
      }
      if (steps.length === 0 && (!leads() || now() - savedAt < MINUTE)) return;
      savedAt = now();
      // A full disk must not keep the server from starting.
      await clock.save().catch((err: unknown) => log.debug({ err }, 'the time could not be saved'));
    },
  };
}
