import { API_BASE } from '#contract/constants.ts';
import { type FromConsole, fromConsole, type ToConsole } from '#contract/schemas/live.ts';
import type { SectionName } from '#contract/schemas/section.ts';
import { actingAs, type Context, meets } from '#server/kernel/gate/actor.ts';
import { callerOf } from '#server/kernel/gate/caller.ts';
import type { SocketRoute } from '#server/kernel/gate/socket.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { loadItem } from '#server/kernel/sections/listing.ts';
import { progressAudience } from '#server/kernel/sections/progress.ts';
import { answerCommand, devicesSection, isCommand } from '#server/modules/fleet/index.ts';
import { authenticate } from '#server/modules/identity/index.ts';
import { Listeners } from './listeners.ts';

async function answer(context: Context, message: FromConsole): Promise<ToConsole | undefined> {
  if (isCommand(message)) return answerCommand(context, message);
  if (!context.actor.permissions.has('view_devices')) return undefined;
  if (message.type === 'getConnectedDevices') {
    const online = await context.db.selectFrom('devices').select('id').where('online', '=', 1).execute();
    return { type: 'connectedDevicesList', ids: online.map(({ id }) => id) };
  }
  if (message.type === 'getdeviceinfo') {
    const device = await loadItem(context, devicesSection, message.id).catch(() => undefined);
    return device && { type: 'deviceInfo', device };
  }
  return undefined;
}

/** Tells consoles and widgets what changes in their account, as far as each user may see it. */
export function liveSocket(platform: Platform): SocketRoute<FromConsole, ToConsole> {
  const { bus } = platform;
  const listeners = new Listeners(platform);

  bus.subscribe('changed', ({ account, section }) => {
    for (const { peer, actor } of listeners.at(account)) {
      const about = section === 'commands' ? 'devices' : section;
      const needed =
        about in platform.registry.sections ? platform.registry.sections[about as SectionName].view : undefined;
      if (!needed || meets(actor, needed)) peer.send({ type: 'changed', section });
    }
  });
  bus.subscribe('progress', ({ account, audience, ...progress }) => {
    for (const { peer, actor } of listeners.at(account)) {
      if (progressAudience(actor) === audience) peer.send({ type: 'progress', ...progress });
    }
  });
  bus.subscribe('notifications', ({ account, user }) => {
    for (const { peer } of listeners.ofUser(account, user)) peer.send({ type: 'changed', section: 'notifications' });
  });
  bus.subscribe('status', ({ account, devices }) =>
    listeners.tellOfDevices(account, devices, (devices) => ({ type: 'deviceStatus', devices })),
  );
  bus.subscribe('screenshot', ({ account, ...screenshot }) =>
    listeners.tellOfDevices(account, [screenshot], () => ({ type: 'screenshotUpdated', ...screenshot })),
  );

  return {
    path: `${API_BASE}/live`,
    incoming: fromConsole,
    async admit(bearer, peer, request) {
      const caller = callerOf(platform, request, bearer);
      const actor = await authenticate(platform, caller, request);
      if (!actor || actor.owes || actor.provisioning) return undefined;

      const listener = { peer, caller, actor };
      return {
        end: listeners.add(listener),
        async receive(message) {
          const reply =
            (await listeners.recheck(listener)) && (await answer(actingAs(platform, listener.actor), message));
          if (reply) peer.send(reply);
        },
      };
    },
  };
}
