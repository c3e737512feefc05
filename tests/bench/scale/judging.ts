import { median, report, triesOf, within } from '../measure.ts';

export type Figures = Record<string, number>;
type Row = Parameters<typeof report>;

export const ms = (value: number) => `${Math.round(value)} ms`;

function againstPeer(measure: string, time: number, peer: number, target: number): Row {
  return [
    measure,
    `${ms(time)}, ${(time / peer).toFixed(2)} of bare ws, target ${target}`,
    within(time / peer, target),
  ];
}

export const takeoverRow = (time: number, peer: number) =>
  againstPeer('A text takeover is held by 10,000 screens', time, peer, 3);

function rowsOf(all: Figures, peer: number): Row[] {
  const growth = [all.manifest / all.fewManifest, all.memory / all.fewMemory];
  return [
    ['Peak memory', `${all.memory} MB`, all.memory < 500],
    againstPeer('Publish until all hold the manifest', all.manifest, peer, 7),
    ...(all.relayed ? [againstPeer('The same, published through another process', all.relayed, peer, 7)] : []),
    ['Publish until all have reported receipt', ms(all.received)],
    ['The longest hold of the event loop meanwhile', `${ms(all.hold)}, target 50`, within(all.hold, 50)],
    takeoverRow(all.covered, peer),
    [
      'Restart until all are back',
      `${ms(all.restart)}, ${all.offline} offline, ${all.alerts} alerts`,
      all.restart <= 60_000 && all.offline + all.alerts === 0,
    ],
    [
      'Device list, 95th percentile: idle; all connected',
      `${ms(all.idle)}; ${ms(all.busy)}`,
      within(all.busy / all.idle, 2),
    ],
    ['With 1,000 screens: manifest; memory', `${ms(all.fewManifest)}; ${all.fewMemory} MB`],
    [
      'Growth to 10,000: time; memory',
      growth.map((factor) => `× ${factor.toFixed(1)}`).join('; '),
      growth.every((factor) => within(factor, 10)),
    ],
  ];
}

/** A device that is wrongly shown offline is no noise, so for these the worst try counts. */
const COUNTS = ['offline', 'alerts'];

export async function judge(measure: () => Promise<Figures>, peer: number) {
  const missesOf = (figures: Figures) => rowsOf(figures, peer).filter(([, , met]) => met === false);
  const tries = await triesOf(measure, (figures) => missesOf(figures).length === 0);
  for (const [index, figures] of tries.entries())
    for (const [name, text] of missesOf(figures)) console.log(`  Try ${index + 1} of 3 missed: ${name}: ${text}`);

  const overall = Object.keys(tries[0]).map((name) => {
    const values = tries.map((figures) => figures[name]);
    return [name, COUNTS.includes(name) ? Math.max(...values) : median(values)];
  });
  for (const row of rowsOf(Object.fromEntries(overall), peer)) report(...row);
}
