import type { Report } from '#contract/schemas/screen.ts';
import { accountById } from '#server/kernel/accounts/accounts.ts';
import { isoInstant } from '#server/kernel/database/values.ts';
import { on, type Subscriber } from '#server/kernel/events/subscriber.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';
import { fullName } from '#server/modules/identity/index.ts';
import type { Failure } from '#server/modules/library/index.ts';
import { recordPublicEvents } from './recording.ts';

interface Device {
  id: number;
  name: string;
  last_connected: number | null;
}

async function* devicesIn({ db }: Platform, ids: number[]): AsyncGenerator<Device[]> {
  const devices = db.selectFrom('devices').select(['id', 'name', 'last_connected']).orderBy('id');
  for await (const batch of batches(ids)) yield devices.where('id', 'in', batch).execute();
}

/** The public events of devices, licences, approvals, channels, takeovers and media. */
export const itemEvents: Subscriber[] = [
  on(['devices.registered', 'devices.restored'], async (platform, event) => {
    if (event.type === 'devices.registered' && event.pairedAgain) return;
    const restored = event.type === 'devices.restored';
    for await (const devices of devicesIn(platform, event.ids))
      await recordPublicEvents(platform, event.account, 'device.registered', ({ access }) =>
        devices.map(({ id, name }) => ({ id, name: access ? name : null, restored })),
      );
  }),

  on('devices.deleted', async (platform, { account, ids }) => {
    for await (const devices of devicesIn(platform, ids))
      await recordPublicEvents(platform, account, 'device.deleted', ({ access }) =>
        devices.map(({ id, name }) => ({ id, name: access ? name : null })),
      );
  }),

  on('screens.*', async (platform, { type, account, ids }) => {
    for await (const devices of devicesIn(platform, ids)) {
      const payloads = devices.map(({ id, name, last_connected }) => ({
        ...{ id, name },
        last_connected: isoInstant(last_connected),
      }));
      const publicType = type === 'screens.online' ? 'device.online' : 'device.offline';
      await recordPublicEvents(platform, account, publicType, () => payloads);
    }
  }),

  on('playback.failed', async (platform, { account, ids }) => {
    const devices = platform.db.selectFrom('devices').select(['id', 'name', 'report']).orderBy('id');
    for await (const batch of batches(ids)) {
      const payloads = (await devices.where('id', 'in', batch).execute()).flatMap(({ id, name, report }) => {
        const { content_fault }: Report = JSON.parse(report);
        return content_fault ? { id, name, content_fault } : [];
      });
      await recordPublicEvents(platform, account, 'device.fault', () => payloads);
    }
  }),

  on('licenses.assigned', async (platform, { account, ids }) => {
    const licenses = platform.db.selectFrom('licenses').select(['id', 'device_id', 'valid_until']).orderBy('id');
    for await (const batch of batches(ids)) {
      const payloads = (await licenses.where('id', 'in', batch).execute()).flatMap(({ id, device_id, valid_until }) =>
        device_id === null ? [] : { id, device_id, valid_until: isoInstant(valid_until) },
      );
      await recordPublicEvents(platform, account, 'license.assigned', () => payloads);
    }
  }),

  on(['licenses.expiring', 'licenses.expired'], (platform, { type, account, ids, date, trial }) =>
    recordPublicEvents(platform, account, type === 'licenses.expiring' ? 'license.expiring' : 'license.expired', () => [
      { count: ids.length, last_day: date, trial },
    ]),
  ),

  on('approvals.created', async (platform, { account, ids, actor }) => {
    const rows = await platform.db
      .selectFrom('approvals')
      .innerJoin('channels', 'channels.id', 'approvals.channel_id')
      .select(['approvals.id', 'channel_id', 'name', 'note'])
      .where('approvals.id', 'in', ids)
      .execute();
    const user_name = actor ? fullName(actor.user) : null;
    await recordPublicEvents(platform, account, 'approval.requested', () =>
      rows.map(({ id, channel_id, name, note }) => ({ id, channel: { id: channel_id, name }, note, user_name })),
    );
  }),

  on('channels.published', async (platform, { account, ids }) => {
    // One that waits for a conversion has this event again when it goes out.
    const pending = platform.db.selectFrom('pending_publications').select('channel_id');
    const channels = platform.db
      .selectFrom('channels')
      .select(['id', 'name'])
      .where('id', 'not in', pending)
      .orderBy('id');
    for await (const batch of batches(ids)) {
      const payloads = await channels.where('id', 'in', batch).execute();
      await recordPublicEvents(platform, account, 'channel.published', () => payloads);
    }
  }),

  on(['takeovers.started', 'takeovers.ended'], async (platform, { account, ids }) => {
    const takeovers = platform.db.selectFrom('takeovers').selectAll().where('id', 'in', ids).orderBy('id');
    for (const { id, name, started_at, ends_at, ended_at } of await takeovers.execute()) {
      const data = { id, name, started_at: isoInstant(started_at), until: isoInstant(ends_at) };
      if (ended_at === null) await recordPublicEvents(platform, account, 'takeover.started', () => [data]);
      else
        await recordPublicEvents(platform, account, 'takeover.ended', () => [
          { ...data, ended_at: isoInstant(ended_at) },
        ]);
    }
  }),

  on('media.ready', async (platform, { account, ids }) => {
    const media = platform.db.selectFrom('media').select(['id', 'name', 'kind', 'size']);
    const payloads = await media.where('id', 'in', ids).execute();
    await recordPublicEvents(platform, account, 'media.ready', () => payloads);
  }),

  on('media.failed', async (platform, { account, ids }) => {
    const t = textsIn((await accountById(platform, account)).language);
    const media = platform.db.selectFrom('media').select(['id', 'name', 'status', 'failure']);
    const payloads = (await media.where('id', 'in', ids).execute()).map(({ id, name, status, failure }) => {
      const { text, values }: Failure = JSON.parse(failure as string);
      return { id, name, status, failure: t(text, values) };
    });
    await recordPublicEvents(platform, account, 'media.failed', () => payloads);
  }),
];
