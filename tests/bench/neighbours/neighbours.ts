import { type ChildProcess, execFileSync, fork, type Serializable } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { SECOND } from '#contract/constants.ts';
import { lowerPriority } from '#server/kernel/workers/pool.ts';
import { ENGINES, type Engine, installation } from '../../support/installation.ts';
import { LOOPBACK_ALLOWED } from '../../support/outside-site.ts';
import { median, report, triesOf, undisturbed, within } from '../measure.ts';
import { bareStatementsOn } from './bare-statements.ts';
import { DEVICES, fillHeavyAccount } from './heavy-account.ts';
import type { Times } from './neighbour.ts';

/** A heavy thing is repeated for so long. Uploads that are still under way by then are called off. */
const DURATION = 12 * SECOND;
const LONGEST_HOLD = 50;

const percentile95 = (values: number[]) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1];
const slowest = (values: number[]) => Math.max(...values);

/** Each with its heading, and how many times its idle figure it may be. */
const MEASURES: [keyof Times, string, (values: number[]) => number, number][] = [
  ['read', 'read', percentile95, 3],
  ['signIn', 'sign-in', percentile95, 3],
  ['sync', 'sync', percentile95, 3],
  ['write', 'write', slowest, 10],
  ['export', 'export', median, 3],
  ['pdf', 'PDF', median, 3],
];
/** A save and an upload must be stored before they answer, so on SQLite the bare time of a bulk change is taken off theirs. */
const WRITES: (keyof Times)[] = ['write', 'pdf'];
const columns = (cells: string[]) => cells.map((cell) => cell.padStart(10)).join('');

interface Server {
  pid: number;
  /** Where `hold-probe.js` answers. */
  probe: string;
}

/** The measures and the memory as ratios to idle, and then the longest hold. */
type Row = number[];

function cellsOf(figures: Row) {
  const [memory, hold] = figures.slice(MEASURES.length);
  return [
    ...MEASURES.map(([, , , most], at) => ({ text: `× ${figures[at].toFixed(1)}`, met: within(figures[at], most) })),
    { text: `× ${memory.toFixed(1)}`, met: memory <= 2 },
    { text: `${hold.toFixed(0)} ms`, met: hold <= LONGEST_HOLD },
  ].map(({ text, met }) => ({ text: met ? text : `${text}!`, met }));
}

const meets = (row: Row) => cellsOf(row).every(({ met }) => met);
const printed = (row: Row) => columns(cellsOf(row).map(({ text }) => text));

async function judge(label: string, measure: () => Promise<Row>) {
  const rows = await triesOf(measure, meets);
  if (rows.length === 1) return report(label, printed(rows[0]));
  for (const row of rows) report(`  ${label}`, printed(row));
  const medians = rows[0].map((_, at) => median(rows.map((row) => row[at])));
  report(`${label}, median of three`, printed(medians), meets(medians));
}

/** The child's next message. */
async function ask(child: ChildProcess, message?: Serializable) {
  if (message) child.send(message);
  const failed = once(child, 'exit').then(() => Promise.reject(new Error('A call of the benchmark failed.')));
  return (await Promise.race([once(child, 'message'), failed]))[0];
}

/** What the other account and the server's process go through while `work` runs. */
async function observeOnce(server: Server, neighbour: ChildProcess, work: () => Promise<unknown>) {
  const longestHold = () => text(connect(server.probe)).then(Number);
  await longestHold();
  // Linux keeps each process's peak, and lets it be reset.
  writeFileSync(`/proc/${server.pid}/clear_refs`, '5');
  const [times] = await Promise.all([
    ask(neighbour, 'start'),
    work().finally(() => neighbour.connected && neighbour.send('stop')),
  ]);
  const megabytes = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]) / 1024;
  return {
    figures: MEASURES.map(([name, , figure]) => figure(times[name])),
    megabytes,
    hold: await longestHold(),
  };
}

const observe: typeof observeOnce = (...given) => undisturbed(() => observeOnce(...given));

async function benchEngine(engine: Engine) {
  const site = await installation(engine, LOOPBACK_ALLOWED);
  const children: ChildProcess[] = [];
  function start(file: string, ...args: string[]) {
    children.unshift(fork(new URL(file, import.meta.url), args).setMaxListeners(0));
    return children[0];
  }
  let bare: ReturnType<typeof bareStatementsOn> | undefined;
  try {
    const holdings = await fillHeavyAccount(site, engine);
    if (engine === 'SQLite') bare = bareStatementsOn(site.folder);
    // Or the disk would still be writing all that.
    execFileSync('sync');
    const probe = join(site.folder, 'hold.sock');
    const probing = { HOLD_SOCKET: probe, NODE_OPTIONS: `--import ${new URL('hold-probe.js', import.meta.url)}` };
    const server = Object.assign(await site.serve(0, probing), { probe });
    const heavy = start('heavy-client.ts', server.url, JSON.stringify(holdings));
    const things: string[] = await ask(heavy);
    // It stands for another machine, so it must not take the cores from the server.
    lowerPriority(heavy, 19);
    const neighbour = start('neighbour.ts', server.url);
    await ask(neighbour);

    await observeOnce(server, neighbour, () => setTimeout(DURATION));
    // Every row is divided by it, so it takes more samples.
    const idle = await observe(server, neighbour, () => setTimeout(3 * DURATION));
    const headings = [...MEASURES.map(([, heading]) => heading), 'memory', 'loop held'];
    report(`\n${engine}, beside an account of ${DEVICES.toLocaleString('en')} devices`, ` ${columns(headings)}`);
    const times = idle.figures.map((figure) => `${figure.toFixed(1)} ms`);
    report('Idle', columns([...times, `${idle.megabytes.toFixed(0)} MB`, `${idle.hold.toFixed(0)} ms`]));

    for (const [index, name] of things.entries()) {
      // Beside the other account's calls, so that it has no more of the machine than the server has.
      const timeBare = bare?.prepare(name);
      let writing = 0;
      if (timeBare) await observeOnce(server, neighbour, () => setTimeout(SECOND).then(() => (writing = timeBare())));
      await ask(heavy, { prepare: index });

      await judge(writing ? `${name}, bare ${writing.toFixed(0)} ms` : name, async () => {
        const busy = await observe(server, neighbour, () => ask(heavy, { repeatFor: DURATION }));
        const ratios = MEASURES.map(
          ([measure], at) =>
            Math.max(0, busy.figures[at] - (WRITES.includes(measure) ? writing : 0)) / idle.figures[at],
        );
        return [...ratios, busy.megabytes / idle.megabytes, busy.hold];
      });
    }
  } finally {
    for (const child of children) child.kill();
    bare?.remove();
    await site.remove();
  }
}

export async function benchNeighbours() {
  if (process.platform !== 'linux')
    return console.log("Skipped: neighbours, as a process's memory is read from /proc.");
  for (const engine of ENGINES.filter((name) => name === (process.env.ENGINE ?? name))) await benchEngine(engine);
}
