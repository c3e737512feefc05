import { sql } from 'kysely';
import { z } from 'zod';
import { supports } from '#contract/commands.ts';
import { SERIAL_LIMITS } from '#contract/limits.ts';
import { id, idInPath, name, success } from '#contract/schemas/basics.ts';
import { commandData } from '#contract/schemas/command.ts';
import { targeting } from '#contract/schemas/section.ts';
import { toHex } from '#domain/hex.ts';
import { withAccountLock } from '#server/kernel/database/locking.ts';
import { bytesOfRows } from '#server/kernel/database/sizes.ts';
import { emit } from '#server/kernel/events/emit.ts';
import { type Context, demand, meets } from '#server/kernel/gate/actor.ts';
import { DONE, type Route, route } from '#server/kernel/gate/route.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { invalid, notFound } from '#server/kernel/platform/refusal.ts';
import { resolveTargets } from '#server/kernel/sections/listing.ts';
import { demandOneCapable, devicesSection, sendCommand } from '#server/modules/fleet/index.ts';
import { findItem, giveItem, holdersOf, type Plugin, takeItem } from '#server/modules/integrations/index.ts';
import { bytesOf } from '../bytes.ts';
import { type CommandSet, fields, holders, type SerialCommand, type Switches, type Transmission } from '../schema.ts';

type Document = z.infer<typeof fields>;

const hexOf = (command: SerialCommand): string => toHex(bytesOf(command) ?? []);

function checked(document: Document): Document {
  for (const [index, command] of document.commands.entries()) {
    const [at, { name }, bytes] = [`commands.${index}`, command, bytesOf(command)];
    if (document.commands.findIndex((other) => other.name === name) < index)
      throw invalid(`${at}.name`, 'validation.serial.twice', { name });
    if (!bytes) throw invalid(`${at}.data`, 'validation.serial.hex', { name });
    if (bytes.length === 0 || bytes.length > SERIAL_LIMITS.bytes)
      throw invalid(`${at}.data`, 'validation.serial.length', { name, max: SERIAL_LIMITS.bytes });
    if (document.data_bits === 7 && bytes.some((byte) => byte > 127))
      throw invalid(`${at}.data`, 'validation.serial.seven_bits', { name });
  }
  return document;
}

async function devicesOf(context: Context, setId: number): Promise<CommandSet['devices']> {
  if (!meets(context.actor, 'view_devices')) return [];
  return (await holdersOf(context, 'rs232', setId)).map(({ id, name, report }) => ({
    id,
    name,
    has_port: supports(JSON.parse(report), 'serial'),
  }));
}

function devicesRoute(action: string, summary: string, change: typeof giveItem): Route {
  return route({
    method: 'POST',
    path: `/rs232/:id/${action}`,
    summary: `${summary}. It needs \`edit_devices\` too`,
    access: 'edit_rs232',
    params: idInPath,
    body: targeting,
    reply: success,
    handle: (context, { params, body }) =>
      withAccountLock(context, async (inner) => {
        demand(inner.actor, 'edit_devices');
        const set = await findItem(inner, rs232, params.id);
        await change(inner, 'rs232', set.id, await resolveTargets(inner, devicesSection, body));
        await emit(inner, 'rs232.changed', { ids: [set.id], label: set.name, fields: ['devices'] });
        return DONE;
      }),
  });
}

const sendRoute = route({
  method: 'POST',
  path: '/rs232/:id/send',
  summary: 'Send a command through the ports of devices. It needs `view_devices` too',
  access: 'view_rs232',
  params: idInPath,
  body: commandData.extend({
    command: name,
    resources: z.array(id).min(1).optional().describe('Devices that have the set. By default, all of them.'),
  }),
  reply: success,
  handle: (context, { params, body: { command: wanted, resources, request } }) =>
    transact(context, async (inner) => {
      demand(inner.actor, 'view_devices');
      const set = await findItem(inner, rs232, params.id);
      const { commands, ...port } = set.document;
      const command = commands.find(({ name }) => name === wanted);
      if (!command) throw invalid('command', 'validation.serial.unknown', { name: wanted });
      const holding = new Set((await holdersOf(inner, 'rs232', set.id)).map(({ id }) => id));
      const devices = [...new Set(resources ?? holding)];
      if (devices.some((device) => !holding.has(device))) throw notFound();

      await demandOneCapable(inner, devices, 'serial');
      const data: Transmission = { port, hex: hexOf(command) };
      for await (const batch of batches(devices)) await sendCommand(inner, batch, 'serial', request, data);
      await emit(inner, 'rs232.commanded', { ids: [set.id], label: set.name, fields: [wanted] });
      return DONE;
    }),
});

export const rs232: Plugin<Document> = {
  name: 'rs232',
  fields,
  blank: {
    baud_rate: 9600,
    data_bits: 8,
    stop_bits: 1,
    parity: 'none',
    flow_control: 'none',
    reply_wait: 1000,
    commands: [],
  },
  extra: {
    schema: holders,
    size: bytesOfRows('device_sources', sql`key = 'rs232/' || rs232.id`),
    load: (context, sets) => Promise.all(sets.map(async ({ id }) => ({ devices: await devicesOf(context, id) }))),
  },
  save: (_, { document }) => checked(document),
  sourceOf(_, { document: { commands, ...port } }): Switches {
    const sentAt = (moment: 'on' | 'off'): string[] => commands.filter(({ when }) => when === moment).map(hexOf);
    return { port, on: sentAt('on'), off: sentAt('off') };
  },
  routes: [
    devicesRoute('give', 'Give a command set to devices', giveItem),
    devicesRoute('take', 'Take a command set from devices', takeItem),
    sendRoute,
  ],
};
