import type { CheckedRow } from './description.ts';

/** How many faulty rows a refusal names. The preview has them all. */
const ROWS_NAMED = 20;

/** The totals of an import's rows. */
export class Tally {
  readonly counts = { add: 0, update: 0, none: 0, faulty: 0 };
  readonly cells = { emptied: 0, newer: 0, conflicts: 0 };
  /** The first of them. */
  readonly faulty: CheckedRow[] = [];

  static async of(rows: AsyncIterable<CheckedRow[]>): Promise<Tally> {
    const tally = new Tally();
    for await (const batch of rows) tally.add(batch);
    return tally;
  }

  add(rows: CheckedRow[]): void {
    for (const row of rows) {
      this.counts[row.faults.length > 0 ? 'faulty' : row.action]++;
      for (const list of ['emptied', 'newer', 'conflicts'] as const) this.cells[list] += row[list].length;
      if (row.faults.length > 0 && this.faulty.length < ROWS_NAMED) this.faulty.push(row);
    }
  }
}
