import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '#contract/constants.ts';
import { schedule } from '#contract/schemas/schedule.ts';
import { daily } from '../../tests/support/publishing.ts';
import { timeInterrupted, turnsUntil } from './campaigns.ts';
import { explainAt } from './explanation.ts';
import { momentAt } from './screen-timeline.ts';

/** Each with the noon before one of its clock changes: both ways, at midnight, and by half an hour. */
const PLACES = [
  ['Europe/London', '2027-03-27T12:00Z'],
  ['Europe/London', '2027-10-30T11:00Z'],
  ['America/Santiago', '2027-09-04T16:00Z'],
  ['Australia/Lord_Howe', '2027-04-03T01:00Z'],
];
const MINUTES = 30 * 60;

const iso = (time: number) => new Date(time).toISOString();
const shifted = (date: string, days: number) => iso(Date.parse(date) + days * DAY).slice(0, 10);
const page = { id: 1, kind: 'web', url: 'https://example.com/', tags: [], files: [] };
const box = { width: 100, height: 100 };
const publicationOf = (fields: object): any => ({
  ...{ layout_id: null, schedules: [], overrides: [], layouts: [], playlists: [], media: [page] },
  ...fields,
});

function plansAround(timezone: string, from: number) {
  const time = fc.constantFrom('00:00', '00:30', '01:00', '01:30', '02:15', '09:00', '13:00', '23:00');
  const days = fc.subarray([5, 6, 7, 1], { minLength: 1 });
  const hours = fc.oneof(fc.constant({}), fc.record({ days, start_time: time, end_time: time }, { requiredKeys: [] }));
  const item = fc.tuple(hours, fc.constantFrom(60, 180)).map(([own, duration]) => ({ ...own, media_id: 1, duration }));
  const items = fc.array(item, { minLength: 1, maxLength: 2 });
  const mostly = fc.constantFrom(true, true, true, true, false);
  const numbered = (one: fc.Arbitrary<object>, minLength: number, maxLength: number) =>
    fc.array(one, { minLength, maxLength }).map((all) => all.map((fields, index) => ({ ...fields, id: index + 1 })));
  const date = (...offsets: number[]) => fc.constantFrom(...offsets).map((days) => shifted(iso(from), days));

  const rule = fc
    .tuple(fc.constantFrom(null, 2, 3), time, time)
    .filter(([, start, end]) => start < end)
    .map(([layout, start, end]) => schedule.parse({ ...daily(layout, start, end), id: 1 }));
  // Layout 1 plays a playlist, 2 one that holds that playlist for some hours, and 3 has none.
  const channel = fc.tuple(items, hours, numbered(rule, 0, 3)).map(([own, nested, schedules]) =>
    publicationOf({
      layout_id: 1,
      schedules,
      layouts: [
        ...[1, 2].map((id) => ({ id, zones: [{ kind: 'playlist', playlist_id: id, ...box }] })),
        { id: 3, zones: [{ kind: 'media', media_id: 1, ...box }] },
      ],
      playlists: [
        { id: 1, items: own },
        { id: 2, items: [{ ...nested, playlist_id: 1 }] },
      ],
    }),
  );
  const content = fc.constantFrom({ text: 'Leave' }, { publication: publicationOf({ items: [{ media_id: 1 }] }) }, {});
  const takeover = fc.tuple(fc.nat(10), fc.integer({ min: 1, max: 400 }), content).map(([step, length, shown]) => ({
    ...shown,
    started_at: iso(from + step * 100 * MINUTE),
    until: iso(from + (step * 100 + length) * MINUTE),
  }));
  const terms = fc.record({
    start_date: date(-3, 0, 1),
    end_date: date(0, 1, 5),
    mode: fc.constantFrom('rotation', 'interrupt'),
    every: fc.constantFrom(2, 45, 60, 90),
  });
  const campaign = fc.tuple(terms, hours, items, mostly).map(([given, own, items, held]) => ({
    ...given,
    ...own,
    publication: held ? publicationOf({ items }) : undefined,
  }));
  const everyDay = [1, 2, 3, 4, 5, 6, 7];
  const night = [
    { type: 'off', hour: 20, minute: 0, days: everyDay },
    { type: 'on', hour: 22, minute: 0, days: everyDay },
  ];
  return fc.record({
    timezone: fc.constant(timezone),
    licensed: mostly,
    channel: fc.option(channel, { nil: undefined }),
    on_off_timer: fc.constantFrom([], night),
    reboot_schedule: fc.constant([]),
    media_tag_rules: fc.constant([]),
    takeovers: numbered(takeover, 0, 3),
    campaigns: numbered(campaign, 1, 3),
  });
}

/** The manual's rules, read one minute at a time, with none of the code under test. */
function naively(timeZone: string, from: number) {
  const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  const minutes = Array.from({ length: 7 * 1440 }, (_, minute) => from - 3 * DAY + minute * MINUTE);
  const readings = minutes.map((instant) => format.format(instant));
  const readingAt = (instant: number) => readings[(instant - minutes[0]) / MINUTE];
  function remembering(work: (...given: any[]) => any) {
    const known = new Map();
    return (...given: any[]) => {
      const key = JSON.stringify(given);
      if (!known.has(key)) known.set(key, work(...given));
      return known.get(key);
    };
  }
  const instantOf = remembering((wanted: string) => {
    const index = readings.findIndex((reading) => reading >= wanted);
    if (readings[index] === wanted) return minutes[index];
    return minutes[index - 1] + Date.parse(`${wanted}Z`) - Date.parse(`${readings[index - 1]}Z`);
  });
  const dates = [-2, -1, 0, 1, 2].map((days) => shifted(iso(from), days));
  const windowsOf = remembering((days, start, end, first, last) =>
    dates
      .filter((date) => date >= first && date <= last && (days?.includes(new Date(date).getUTCDay() || 7) ?? true))
      .map((date) => [instantOf(`${date} ${start}`), instantOf(`${end > start ? date : shifted(date, 1)} ${end}`)]),
  );
  const began = ({ days, start_time, end_time, start_date, end_date }: any, now: number) =>
    windowsOf(days, start_time ?? '00:00', end_time ?? '00:00', start_date ?? '0', end_date ?? '9').findLast(
      ([start, end]) => start <= now && now < end,
    )?.[0];

  /** Whose turn each minute is. They queue up. */
  const turnsOf = remembering((all: any[]) => {
    const [turns, queue] = [new Map(), []];
    let playing: any;
    let left = 0;
    for (const now of minutes) {
      if (left === 0) playing = undefined;
      for (const one of all)
        if (
          now >= one.since &&
          (now - one.since) % (one.every * MINUTE) === 0 &&
          one !== playing &&
          !queue.includes(one)
        )
          queue.push(one);
      if (!playing && queue.length > 0) [playing, left] = [queue[0], queue.shift().minutes];
      if (!playing) continue;
      turns.set(now, playing.id);
      left--;
    }
    return turns;
  });

  return (plan: any, now: number) => {
    const open = (items: any[]) => items.filter((item) => began(item, now) !== undefined);
    const takeover = plan.takeovers
      .filter((one) => (one.text || one.publication) && one.started_at <= iso(now) && iso(now) < one.until)
      .reduce((newest, one) => (newest?.started_at > one.started_at ? newest : one), undefined);
    if (takeover) return `takeover ${takeover.id}`;
    const time = readingAt(now).slice(11);
    if (plan.on_off_timer.length > 0 && time >= '20:00' && time < '22:00') return 'timer';
    if (!plan.licensed) return 'unlicensed';

    const [own, nested] = plan.channel?.playlists.map(({ items }) => open(items).length > 0) ?? [];
    const plays = { 1: own, 2: own && nested, 3: true };
    const rule = plan.channel?.schedules.findLast(
      (one) =>
        began({ start_time: one.schedule_start_time, end_time: one.schedule_end_time }, now) !== undefined &&
        (one.schedule_screen === 'off' || plays[one.schedule_layout_id]),
    );
    if (rule?.schedule_screen === 'off') return 'rule';
    const layout = rule?.schedule_layout_id ?? (own ? 1 : undefined);

    const running = plan.campaigns.filter((one) => began(one, now) && open(one.publication?.items ?? []).length > 0);
    const joining = running.filter(({ mode }) => mode === 'rotation' && (layout === 1 || layout === 2));
    const interrupting = running
      .filter((one) => !joining.includes(one))
      .map((one) => ({
        ...{ id: one.id, every: one.every, since: began(one, now) },
        minutes: open(one.publication.items).reduce((sum, { duration }) => sum + duration / 60, 0),
      }));
    const turn = turnsOf(interrupting).get(now);
    if (turn) return `interruption ${turn}`;
    return layout ? `channel ${layout} with ${joining.map(({ id }) => id)}` : 'idle';
  };
}

function nameOf({ layers: [winner], takeovers, campaigns, programme, turn }: any) {
  if (winner === 'takeover') return `takeover ${takeovers.find(({ state }) => state === 'showing').takeover.id}`;
  if (winner === 'interruption') return `interruption ${turn.campaign_id}`;
  const joining = campaigns.filter(({ state }) => state === 'rotation').map(({ campaign }) => campaign.id);
  return winner === 'channel' ? `channel ${programme.layout.id} with ${joining}` : winner;
}

test.each(PLACES)('in %s from %s, takeovers, campaigns and hours agree with a naive reading', (zone, start) => {
  const from = Date.parse(start);
  const read = naively(zone, from);
  const winners = new Set();
  const agrees = fc.property(plansAround(zone, from), (plan: any) => {
    const expected = Array.from({ length: MINUTES }, (_, minute) => read(plan, from + minute * MINUTE));
    const changes = expected.flatMap((name, minute) => (minute > 0 && name !== expected[minute - 1] ? minute : []));
    // Asking is slow. So it is asked on both sides of changes, thinned out where they are many, and now and then between.
    const edges = changes.filter((_, index) => index % (1 + 2 * Math.floor(changes.length / 60)) === 0);
    const between = Array.from({ length: MINUTES / 60 }, (_, hour) => hour * 59 + 16);
    for (const minute of [...edges.flatMap((edge) => [edge - 1, edge]), ...between]) {
      const now = from + minute * MINUTE;
      const moment = momentAt(plan, now);
      expect([iso(now), nameOf(moment), moment.until]).toEqual([iso(now), expected[minute], now + MINUTE]);
      winners.add(moment.layers[0]);
    }
  });
  fc.assert(agrees, { seed: 20, numRuns: 20 });
  expect(winners.size).toBe(7);
});

test('an instant is explained: the winner, what it covers, how campaigns run, and what is outside its hours', () => {
  const breakfast = { media_id: 1, start_time: '06:00', end_time: '11:00' };
  const zone = (playlist_id: number, width: number) => ({ kind: 'playlist', playlist_id, ...box, width });
  const channel = publicationOf({
    layout_id: 1,
    layouts: [{ id: 1, zones: [zone(2, 10), zone(2, 50), zone(1, 90), zone(2, 20)] }],
    playlists: [
      { id: 1, items: [breakfast] },
      { id: 2, items: [{ media_id: 1 }] },
    ],
  });
  const campaign = (id: number, fields: object) => ({
    ...{ id, mode: 'rotation', every: 5, start_date: '2027-01-01', end_date: '2027-01-31' },
    publication: publicationOf({ items: [{ media_id: 1 }] }),
    ...fields,
  });
  const now = Date.parse('2027-01-11T12:00:05Z');
  const takeover = (id: number, fields: object) => ({
    id,
    started_at: iso(now - 9 + id),
    until: iso(now + 2000),
    ...fields,
  });
  const plan: any = {
    ...{ timezone: 'UTC', licensed: true, on_off_timer: [], reboot_schedule: [], media_tag_rules: [], channel },
    takeovers: [takeover(1, { text: 'Older' }), takeover(2, { text: 'Newer' }), takeover(3, {})],
    campaigns: [
      campaign(1, {}),
      campaign(2, { mode: 'interrupt' }),
      campaign(3, { start_date: '2027-01-12' }),
      campaign(4, { end_date: '2027-01-10' }),
      campaign(5, { days: [7] }),
      campaign(6, { publication: publicationOf({ items: [breakfast] }) }),
    ],
  };
  const { layers, takeovers, campaigns, rotationZone, outsideHours, until } = explainAt(plan, now);
  expect([layers, rotationZone, until - now]).toEqual([['takeover', 'interruption', 'channel', 'idle'], 1, 2000]);
  expect(takeovers.map(({ state }) => state)).toEqual(['awaited', 'showing', 'covered']);
  expect(campaigns.map(({ state }) => state).join(' ')).toBe('rotation interrupt early ended outside_hours empty');
  expect(outsideHours).toEqual([
    { item: breakfast, playlist_id: 1 },
    { item: breakfast, campaign_id: 6 },
  ]);
});

test('a playlist is held up by the interruptions that are over since its origin', () => {
  const turns = turnsUntil([{ id: 1, every: 1, since: 0, length: 10_000 }], 125_000);
  expect([125_000, 130_000].map((now) => timeInterrupted(turns, 4000, now))).toEqual([16_000, 26_000]);
});
