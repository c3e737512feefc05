import { Worker } from 'node:worker_threads';
import { MEGABYTE } from '#contract/constants.ts';
import type { Refusal } from '../platform/refusal.ts';
import { isDiskFull, type Outcome, OVER_CAP, type ToWorker, tellServer } from './messages.ts';

// The program of every worker process. It calls the functions of the modules in `tooling/workers.js`, one at a time.

// V8's own cap does not count buffers, and a parser never lets the main thread look up. So a thread watches the memory,
// and whether the server has died. It sleeps while `cap` is 0.
const WATCH = `
  const { cap, server } = require('node:worker_threads').workerData;
  for (;;) {
    Atomics.wait(cap, 0, 0);
    const megabytes = Atomics.load(cap, 0);
    const over = megabytes > 0 && process.memoryUsage.rss() > megabytes * ${MEGABYTE};
    if (over) process.kill(process.pid, '${OVER_CAP}');
    if (process.ppid !== server) process.kill(process.pid, 'SIGKILL');
    Atomics.wait(cap, 0, megabytes, 50);
  }
`;
const cap = new Int32Array(new SharedArrayBuffer(4));
new Worker(WATCH, { eval: true, execArgv: [], workerData: { cap, server: Number(process.argv[2]) } }).unref();

const batches: unknown[][] = [];

const load = (module: string): Promise<Record<string, (...args: unknown[]) => unknown>> =>
  import(new URL(`${module}.js`, import.meta.url).href);

function failure(error: unknown, bytes: number): Outcome {
  const { status, code, details, stack = String(error) } = Object(error) as Refusal;
  if (status && details) return { type: 'refused', status, code, details, bytes };
  if (!isDiskFull(error)) return { type: 'failed', stack, bytes };
  return { type: 'refused', status: 507, code: 'disk_full', details: { text: 'errors.disk_full' }, bytes };
}

async function call({ module, name, args, megabytes }: ToWorker & { type: 'call' }): Promise<Outcome> {
  const rows = batches.splice(0);
  Atomics.store(cap, 0, megabytes);
  Atomics.notify(cap, 0);
  try {
    const work = (await load(module))[name] as (...args: unknown[]) => unknown;
    const value = await work(...args, ...(rows.length > 0 ? [rows.flat()] : []));
    return { type: 'returned', value, bytes: process.memoryUsage.rss() };
  } catch (error) {
    return failure(error, process.memoryUsage.rss());
  } finally {
    Atomics.store(cap, 0, 0);
  }
}

process.on('message', async (message: ToWorker) => {
  if (message.type === 'load') await load(message.module);
  else if (message.type === 'rows') batches.push(message.rows);
  else await tellServer(await call(message));
});
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
// A terminal and a service manager signal the whole group, but the server lets the work under way end first.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
