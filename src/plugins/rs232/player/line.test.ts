import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { PortSettings } from '../schema.ts';
import { SerialLine } from './line.ts';

const port: PortSettings = {
  baud_rate: 9600,
  data_bits: 8,
  stop_bits: 1,
  parity: 'none',
  flow_control: 'none',
  reply_wait: 500,
};

function wired(commands = { on: ['01'], off: ['00', '02'] }) {
  const equipment = {
    heard: [] as number[],
    state: 'closed' as 'closed' | 'open' | 'busy',
    stuck: false,
    answer: (_say: (...bytes: number[]) => void) => {},
    readable: null as any,
    writable: null as any,
    async open() {
      if (equipment.state !== 'closed') throw new Error('Failed to open serial port');
      equipment.state = 'open';
      let say;
      equipment.readable = new ReadableStream({
        start(controller) {
          say = (...bytes) => controller.enqueue(Uint8Array.from(bytes));
        },
      });
      equipment.writable = new WritableStream({
        async write(bytes) {
          if (equipment.stuck) await new Promise(() => {});
          equipment.heard.push(...bytes);
          equipment.answer(say);
        },
      });
    },
    async close() {
      if (equipment.readable.locked || equipment.writable.locked) throw new TypeError('A stream is locked');
      equipment.state = 'closed';
    },
  };
  const ports = [equipment];
  const serial = Object.assign(new EventTarget(), {
    getPorts: async () => [...ports],
    requestPort: async () => equipment,
  });
  const [on, sets] = [signal(true), signal([{ id: 1, name: 'Display', port, ...commands }])];
  return { equipment, ports, serial, on, sets, line: new SerialLine({ serial, on, sets, note() {} }) };
}

const pass = (time = 5 * SECOND) => vi.advanceTimersByTimeAsync(time);
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('the equipment is told the state at the start and at each switching, and not again for a new name', async () => {
  const { equipment, on, sets } = wired();
  await pass();
  on.value = false;
  await pass();
  sets.value = sets.value.map((set) => ({ ...set, name: 'Renamed' }));
  await pass();
  expect(equipment.heard).toEqual([1, 0, 2]);
});

test('a switching that meets a busy or unplugged port is made up for', async () => {
  const { equipment, on, ports, serial, line } = wired();
  await pass();
  equipment.state = 'busy';
  on.value = false;
  await pass();
  equipment.state = 'closed';
  await pass(MINUTE);
  expect(equipment.heard).toEqual([1, 0, 2]);

  ports.pop();
  serial.dispatchEvent(new Event('disconnect'));
  await pass();
  on.value = true;
  await expect(line.send({ port, hex: '09' })).rejects.toThrow('No serial port');
  ports.push(equipment);
  serial.dispatchEvent(new Event('connect'));
  await pass();
  expect(equipment.heard).toEqual([1, 0, 2, 1]);
});

test('a reply may come in pieces, be missing or be too long, and a stuck line fails and is closed', async () => {
  const { equipment, line } = wired({ on: [], off: [] });
  await pass();
  async function send() {
    const reply = line.send({ port, hex: '09' }).catch(String);
    await pass();
    return reply;
  }
  expect(await send()).toBe('');
  equipment.answer = (say) => [400, 500].map((delay, index) => setTimeout(say, delay, 0xa0 + index));
  expect(await send()).toBe('A0 A1');
  equipment.answer = (say) => say(...Array(1000).fill(7));
  expect((await send()).split(' ')).toHaveLength(256);
  equipment.stuck = true;
  expect([await send(), equipment.state]).toEqual([expect.stringContaining('takes no data'), 'closed']);
});
