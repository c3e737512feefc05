import { z } from 'zod';
import { idInPath } from '#contract/schemas/basics.ts';
import {
  type CommandPage,
  type CommandQuery,
  commandPage,
  commandQuery,
  deviceLog,
  type Outcome,
} from '#contract/schemas/command.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { notFound } from '#server/kernel/platform/refusal.ts';
import { readDeviceFile } from '../screens/files.ts';

async function listCommands({ db, now, actor }: Context, query: CommandQuery): Promise<CommandPage> {
  let commands = db.selectFrom('commands').where('expires_at', '>', now()).where('quiet', '=', 0);
  if (actor.group) commands = commands.where('device_id', 'in', db.selectFrom('devices').select('id'));
  if (query.request) commands = commands.where('request', '=', query.request);
  if (query.device) commands = commands.where('device_id', '=', query.device);

  // Counted first, so that a count never tells of an ending that the rows do not show.
  const counts = { sent: 0, done: 0, failed: 0 };
  const counted = commands.select((eb) => ['status', eb.fn.countAll().as('count')]).groupBy('status');
  for (const { status, count } of await counted.execute()) counts[status] = Number(count);

  // The page is picked from the index alone, so that a command to a whole fleet joins no more than it shows.
  const page = (query.status ? commands.where('status', '=', query.status) : commands)
    .select('id')
    .orderBy('id', 'desc')
    .limit(query.limit)
    .offset(query.offset);
  const rows = await db
    .selectFrom('commands')
    .innerJoin('devices', 'devices.id', 'commands.device_id')
    .select(['commands.id', 'commands.name', 'status', 'failure', 'outcome', 'sent_at', 'device_id'])
    .select('devices.name as device_name')
    .where('commands.id', 'in', page)
    .orderBy('commands.id', 'desc')
    .execute();
  const resources = rows.map(({ outcome, device_id, device_name, sent_at, ...command }) => ({
    ...(JSON.parse(outcome) as Outcome),
    ...command,
    device: { id: device_id, name: device_name },
    sent_at: isoInstant(sent_at),
  }));
  return { resources, counts };
}

export const commandRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/devices/commands',
    summary: 'How the commands of the last day have fared, newest first',
    access: 'view_devices',
    query: commandQuery,
    reply: commandPage,
    handle: (context, { query }) => listCommands(context, query),
  }),

  route({
    method: 'GET',
    path: '/devices/:id/log',
    summary: 'The log that the screen last uploaded',
    access: 'view_devices',
    params: idInPath,
    reply: z.object({ resource: deviceLog }),
    async handle(context, { params }) {
      const file = await readDeviceFile(context, params.id, 'log');
      if (!file) throw notFound();
      return { resource: { text: file.content.toString(), uploaded_at: isoInstant(file.stored_at) } };
    },
  }),
];
