import { once } from 'node:events';
import { expect } from 'vitest';
import { pairedScreen } from '../../support/screen.ts';
import type { Entries } from './entry.ts';

const HEARTBEAT = JSON.stringify({ type: 'heartbeat' });
const [TOO_BIG, CUT] = [1009, 1006];

export const sockets: Entries = {
  'LIMITS.socketMessageBytes': {
    async run({ admin }, limit) {
      const { socket, next, closed } = await (await pairedScreen(admin)).socket();
      socket.send(HEARTBEAT.padEnd(limit));
      await next('alive');
      socket.send(HEARTBEAT.padEnd(limit + 1));
      expect(await closed).toBe(TOO_BIG);
    },
  },
  'LIMITS.socketMessagesWaiting': {
    async run({ admin }, limit) {
      const { socket, heard } = await admin.live();
      /** In one packet, so that all arrive before the first is answered. */
      function burst(messages: number) {
        (socket as any)._socket.cork();
        for (let count = 0; count < messages; count++) socket.send(HEARTBEAT);
        (socket as any)._socket.uncork();
      }
      burst(limit);
      await expect.poll(() => heard('alive')).toHaveLength(limit);
      burst(limit + 1);
      expect((await once(socket, 'close')).map(String)).toEqual(['4400', expect.stringContaining(`${limit} messages`)]);
    },
  },
  'LIMITS.socketUnreadBytes': {
    async run({ admin, copyNewest }, limit) {
      await pairedScreen(admin);
      copyNewest('devices', 10_000, { online: '1' });
      const [reading, idle] = [await admin.live(), await admin.live()];
      idle.socket.on('error', () => {}).pause();
      let unread = 0;
      // The system's buffers fill first, so the cut comes some megabytes late.
      while (idle.socket.readyState === idle.socket.OPEN && unread < 50 * limit) {
        for (const { send } of [idle, reading]) send({ type: 'getConnectedDevices' });
        unread += (await once(reading.socket, 'message'))[0].length;
      }
      expect([unread > limit, unread < 50 * limit]).toEqual([true, true]);
      idle.socket.resume();
      expect(await idle.closed).toBe(CUT);
      await reading.settle();
      reading.socket.close();
    },
  },
};
