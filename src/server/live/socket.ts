import { API_BASE } from '#contract/constants.ts';
import { type FromConsole, fromConsole, type ToConsole } from '#contract/schemas/live.ts';
import type { SectionName } from '#contract/schemas/section.ts';
import { answerCommand, isCommand } from '../commands/socket.ts';
import { devicesSection } from '../devices/section.ts';
import { type Actor, actingAs, type Context } from '../gate/actor.ts';
import { admit, authenticate } from '../gate/authenticate.ts';
import { type Caller, callerOf } from '../gate/caller.ts';
import { type Peer, Roster, type SocketRoute } from '../gate/socket.ts';
import type { Platform } from '../platform/platform.ts';
import { SECTIONS } from '../sections/all.ts';

interface Listener {
  peer: Peer<ToConsole>;
  caller: Caller;
  actor: Actor;
}

async function answer(context: Context, message: FromConsole): Promise<ToConsole | undefined> {
  if (isCommand(message)) return answerCommand(context, message);
  if (!context.actor.permissions.has('view_devices')) return undefined;
  if (message.type === 'getConnectedDevices') {
    const online = await context.db.selectFrom('devices').select('id').where('online', '=', 1).execute();
    return { type: 'connectedDevicesList', ids: online.map(({ id }) => id) };
  }
  if (message.type === 'getdeviceinfo') {
    const [device] = await devicesSection.load(context, [message.id]);
    return device && { type: 'deviceInfo', device };
  }
  return undefined;
}

/** Tells consoles and widgets what changes in their account, as far as each user may see it. */
export function liveSocket(platform: Platform): SocketRoute<FromConsole, ToConsole> {
  const { bus, log } = platform;
  const listeners = new Roster<Listener>();

  /** Reads the listener's rights afresh, and closes the socket if its sign-in has ended. */
  async function recheck(listener: Listener): Promise<boolean> {
    const actor = await admit(platform, listener.caller, listener.actor.signIn.id);
    if (actor) listener.actor = actor;
    if (!actor || actor.owes) listener.peer.revoke();
    return actor !== undefined && !actor.owes;
  }

  bus.subscribe('changed', ({ account, section }) => {
    for (const { peer, actor } of listeners.at(account)) {
      const about = section === 'commands' ? 'devices' : section;
      const needed = about in SECTIONS ? SECTIONS[about as SectionName].view : undefined;
      if (!needed || actor.permissions.has(needed)) peer.send({ type: 'changed', section });
    }
  });
  bus.subscribe('progress', ({ account, signIn, ...progress }) => {
    for (const { peer, actor } of listeners.at(account)) {
      if (actor.signIn.id === signIn) peer.send({ type: 'progress', ...progress });
    }
  });
  bus.subscribe('status', ({ account, devices }) => {
    for (const { peer, actor } of listeners.at(account)) {
      if (actor.permissions.has('view_devices')) peer.send({ type: 'deviceStatus', devices });
    }
  });
  bus.subscribe('screenshot', ({ account, ...screenshot }) => {
    for (const { peer, actor } of listeners.at(account)) {
      if (actor.permissions.has('view_devices')) peer.send({ type: 'screenshotUpdated', ...screenshot });
    }
  });
  bus.subscribe('access', ({ account }) => {
    for (const listener of listeners.at(account)) {
      recheck(listener).catch((err: unknown) => {
        log.debug({ err }, 'socket lost its access');
        listener.peer.revoke();
      });
    }
  });

  return {
    path: `${API_BASE}/live`,
    incoming: fromConsole,
    async admit(bearer, peer, request) {
      const caller = { ...callerOf(platform, request), bearer };
      const actor = await authenticate(platform, caller, request);
      if (!actor || actor.owes) return undefined;

      const listener = { peer, caller, actor };
      return {
        end: listeners.add(actor.account.id, listener),
        async receive(message) {
          const reply = (await recheck(listener)) && (await answer(actingAs(platform, listener.actor), message));
          if (reply) peer.send(reply);
        },
      };
    },
  };
}
