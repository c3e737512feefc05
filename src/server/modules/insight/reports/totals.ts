import { sql } from 'kysely';
import type { Play } from '#contract/schemas/publication.ts';
import type { Tables } from '#server/kernel/database/tables.ts';
import { named } from '#server/kernel/database/values.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

/** In `content_days`, the sum of an account's devices. */
export const ALL_DEVICES = 0;

export interface Counted {
  id: number;
  account_id: number;
  name: string;
}

type Played = Pick<Play, 'duration' | 'media_id' | 'media_name' | 'layout_id' | 'layout_name' | 'campaign_id'> & {
  campaign_name?: string;
};
type Name = Omit<Tables['reported_names'], 'name_fold' | 'name_sort'>;

function entry<Row>(rows: Map<string, Row>, key: string, create: () => Row): Row {
  const row = rows.get(key) ?? create();
  rows.set(key, row);
  return row;
}

/** Transactions that lock rows in one order cannot deadlock. */
function inOrder<Row>(rows: Map<string, Row>): AsyncGenerator<Row[]> {
  return batches([...rows.keys()].sort().map((key) => rows.get(key) as Row));
}

function added<Column extends string>(table: keyof Tables, columns: Column[]) {
  const sum = (column: Column) => sql<number>`${sql.ref(`${table}.${column}`)} + ${sql.ref(`excluded.${column}`)}`;
  return Object.fromEntries(columns.map((column) => [column, sum(column)]));
}

/** Gathers plays and watched time, and adds them to the daily totals. */
export class Tally {
  readonly #devices = new Map<string, Tables['device_days']>();
  readonly #content = new Map<string, Tables['content_days']>();
  readonly #names = new Map<string, Name>();

  /** `times` plays of this length. */
  played(device: Counted, day: number, play: Played, times = 1): void {
    this.#add(device, day, play, times, times * play.duration);
  }

  /** A play that is counted already went on for this much longer. */
  playedOn(device: Counted, day: number, play: Played): void {
    this.#add(device, day, play, 0, play.duration);
  }

  #add(device: Counted, day: number, play: Played, plays: number, duration: number): void {
    const { account_id } = device;
    const rows: { plays: number; duration: number }[] = [this.#deviceDay(device, day)];
    for (const [section, item_id, name] of [
      ['media', play.media_id, play.media_name],
      ['layouts', play.layout_id, play.layout_name],
      ['campaigns', play.campaign_id, play.campaign_name],
    ] as const) {
      // A takeover or a campaign may fill the screen with no layout.
      if (!item_id) continue;
      if (name !== undefined) this.#name({ account_id, section, item_id, name });
      for (const device_id of [device.id, ALL_DEVICES]) {
        const key = `${account_id} ${section} ${device_id} ${day} ${item_id}`;
        rows.push(
          entry(this.#content, key, () => ({ account_id, section, device_id, day, item_id, plays: 0, duration: 0 })),
        );
      }
    }
    for (const row of rows) {
      row.plays += plays;
      row.duration += duration;
    }
  }

  watched(device: Counted, day: number, length: number, online: boolean): void {
    const row = this.#deviceDay(device, day);
    row.watched += length;
    if (online) row.online += length;
  }

  /** Call it once, inside a transaction. */
  async save({ db }: Platform): Promise<void> {
    for await (const rows of inOrder(this.#devices)) {
      await db
        .insertInto('device_days')
        .values(rows)
        .onConflict((conflict) =>
          conflict
            .columns(['account_id', 'day', 'device_id'])
            .doUpdateSet(added('device_days', ['plays', 'duration', 'online', 'watched'])),
        )
        .execute();
    }
    for await (const rows of inOrder(this.#content)) {
      await db
        .insertInto('content_days')
        .values(rows)
        .onConflict((conflict) =>
          conflict
            .columns(['account_id', 'section', 'device_id', 'day', 'item_id'])
            .doUpdateSet(added('content_days', ['plays', 'duration'])),
        )
        .execute();
    }
    for await (const rows of inOrder(this.#names)) {
      await db
        .insertInto('reported_names')
        .values(rows.map((row) => ({ ...row, ...named(row.name) })))
        .onConflict((conflict) =>
          conflict
            .columns(['account_id', 'section', 'item_id'])
            .doUpdateSet(({ ref }) => ({
              name: ref('excluded.name'),
              name_fold: ref('excluded.name_fold'),
              name_sort: ref('excluded.name_sort'),
            }))
            .whereRef('reported_names.name', '!=', 'excluded.name'),
        )
        .execute();
    }
  }

  #name(name: Name): void {
    this.#names.set(`${name.account_id} ${name.section} ${name.item_id}`, name);
  }

  #deviceDay({ id, account_id, name }: Counted, day: number): Tables['device_days'] {
    return entry(this.#devices, `${account_id} ${day} ${id}`, () => {
      this.#name({ account_id, section: 'devices', item_id: id, name });
      return { account_id, day, device_id: id, plays: 0, duration: 0, online: 0, watched: 0 };
    });
  }
}
