import { z } from 'zod';
import { COMMAND_TIMING, supports } from '#contract/commands.ts';
import { SECOND } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { id, success } from '#contract/schemas/basics.ts';
import type { Report } from '#contract/schemas/screen.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { consumeRateLimit } from '#server/kernel/platform/rate-limit.ts';
import { demandExisting } from '#server/kernel/sections/listing.ts';
import { devicesSection } from '../devices/section.ts';
import { hintScreens } from '../screens/hints.ts';

/** Those that can send a picture, have no recent one, and have not just been asked. */
async function dueForPicture({ db, now }: Context, ids: number[]): Promise<number[]> {
  const recently = now() - LIMITS.picturePauseSeconds * SECOND;
  const devices = await db
    .selectFrom('devices')
    .leftJoin('device_files as shot', (join) =>
      join.onRef('shot.device_id', '=', 'devices.id').on('shot.kind', '=', 'screenshot'),
    )
    .leftJoin('commands', (join) =>
      join.onRef('commands.device_id', '=', 'devices.id').on((eb) => eb('commands.quiet', '=', eb.lit(1))),
    )
    .select(['devices.id', 'online', 'report', 'shot.stored_at', 'commands.sent_at', 'commands.deadline'])
    .where('devices.id', 'in', ids)
    .orderBy('devices.id')
    .execute();
  return devices.flatMap(({ id, online, report: json, stored_at, sent_at, deadline }) => {
    const report = JSON.parse(json) as Report;
    const able = online && supports(report, 'screenshot') && report.screen_on !== false;
    return able && Math.max(stored_at ?? 0, sent_at ?? 0) <= recently && (deadline ?? 0) <= now() ? id : [];
  });
}

/** A device has one quiet command at most, by a unique index, so any number of pages cost it one picture. */
async function askForPictures(context: Context, ids: number[]): Promise<number> {
  const { db, actor } = context;
  const now = context.now();
  const due = await dueForPicture(context, ids);
  if (due.length === 0) return 0;
  await consumeRateLimit(context, 'picturesPerAccount', actor.account.id, due.length);

  await db
    .deleteFrom('commands')
    .where('device_id', 'in', due)
    .where('quiet', '=', 1)
    .where('sent_at', '<=', now - LIMITS.picturePauseSeconds * SECOND)
    .execute();
  const asked = await db
    .insertInto('commands')
    .values(
      due.map((device_id) => ({
        account_id: actor.account.id,
        device_id,
        name: 'screenshot' as const,
        data: JSON.stringify({ quiet: true }),
        quiet: 1 as const,
        status: 'sent' as const,
        sent_at: now,
        deadline: now + COMMAND_TIMING.collect,
        expires_at: now + COMMAND_TIMING.collect + COMMAND_TIMING.finish,
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .returning('device_id')
    .execute();
  hintScreens(
    context,
    asked.map(({ device_id }) => device_id),
  );
  return asked.length;
}

export const picturesRoute: Route = route({
  method: 'POST',
  path: '/devices/pictures',
  summary: 'Ask those of these screens that are on and have no recent screenshot for one. It is recorded nowhere',
  access: 'view_devices',
  body: z.object({ resources: z.array(id).min(1).max(LIMITS.picturesAtOnce) }),
  reply: success.extend({ count: z.int().describe('How many were asked.') }),
  async handle(context, { body }) {
    const ids = [...new Set(body.resources)];
    await demandExisting(context, devicesSection, ids);
    return { ...DONE, count: await askForPictures(context, ids) };
  },
});
