import { expect, test } from 'vitest';
import { PLAYBACK_FEATURES } from '#contract/content.ts';
import { newOverride } from '../rules/entries.ts';
import { draftPlan, publishedPlan } from './plan.ts';
import { expiredLayouts, verdictOn } from './verdict.ts';

const media = (id: number, fields = {}) => ({
  id,
  name: `Media ${id}`,
  kind: 'web',
  tags: [],
  valid_from: null,
  valid_until: null,
  ...fields,
});
const content: any = {
  layouts: [{ id: 1, zones: [{ kind: 'playlist', playlist_id: 1 }] }],
  playlists: [
    { id: 1, items: [{ media_id: 1 }, { playlist_id: 2 }, { playlist_id: 99 }] },
    { id: 2, items: [{ media_id: 2 }, { media_id: 3 }, { media_id: 4 }] },
  ],
  media: [
    media(1),
    media(2, { tags: [7] }),
    media(3, { valid_until: '2027-01-04' }),
    media(4, { valid_from: '2027-01-06' }),
    media(5, { tags: [7] }),
  ],
};

/** At 05:00 on Tuesday 5 January in Tokyo, while it is still Monday in UTC. */
function ask(fields = {}) {
  const timezone = 'Asia/Tokyo';
  const device: any = {
    timezone,
    media_tags_enabled: true,
    media_tag_rules: [{ type: 'dontshow', connector: 'any', tags: [7] }],
    on_off_timer: [],
    reboot_schedule: [],
    ...fields,
  };
  const rules = { layout_id: 1, schedules: [], overrides: [] };
  return verdictOn(draftPlan({ rules, content, device, timezone }), Date.parse('2027-01-04T20:00Z'));
}

test("it lists the winning layout's media that tag rules, or the device's own date, leave out", () => {
  const causes = (fields?: object) => ask(fields).leftOut.map(({ media, cause }) => `${media.id} ${cause}`);
  expect(causes()).toEqual(['2 tags', '3 late', '4 early']);
  expect(causes({ media_tags_enabled: false })).toEqual(['3 late', '4 early']);
});

test("it tells when the device's own timer has the screen off", () => {
  const timers = (hour: number) => [
    { type: 'off', hour: 22, minute: 0, days: [1] },
    { type: 'on', hour, minute: 0, days: [2] },
  ];
  expect([4, 7].map((hour) => ask({ on_off_timer: timers(hour) }).layers[0])).toEqual(['channel', 'timer']);
});

test('an override whose only picture has expired gives way, and its layout is named', () => {
  const layouts = [...content.layouts, { id: 2, zones: [{ kind: 'media', media_id: 3 }] }];
  const override = { ...newOverride(1, Date.parse('2027-01-05T09:00Z')), override_layout_id: 2 };
  const rules = { layout_id: 1, schedules: [], overrides: [override] };
  const question = { rules, content: { ...content, layouts }, device: undefined, timezone: 'UTC' };
  expect(verdictOn(draftPlan(question), Date.parse('2027-01-05T09:30Z')).winner.source).toBe('default');
  const named = (day: string) => expiredLayouts(rules, question.content, day).map(({ id }) => id);
  expect(['2027-01-04', '2027-01-05'].map(named)).toEqual([[], [2]]);
});

test('a rule keeps its place while its layout is not known, or its only media are being converted', () => {
  const override = { ...newOverride(1, Date.parse('2027-01-05T09:00Z')), override_layout_id: 2 };
  const rules = { layout_id: 1, schedules: [], overrides: [override] };
  const winner = (content: any) =>
    verdictOn(draftPlan({ rules, content, device: undefined, timezone: 'UTC' }), Date.parse('2027-01-05T09:30Z')).winner
      .source;
  const layouts = [{ id: 2, zones: [{ kind: 'media', media_id: 1 }] }];
  const video = { layouts, playlists: [], media: [media(1, { kind: 'video', files: [] })] };
  expect([undefined, { ...video, statuses: { 1: 'converting' } }, video].map(winner)).toEqual([
    'override',
    'override',
    'default',
  ]);
});

const empty = { layout_id: null, schedules: [], overrides: [], layouts: [], playlists: [] };
const layout = (id: number, zone: object) => ({
  id,
  name: `Layout ${id}`,
  width: 16,
  zones: [{ width: 16, height: 9, ...zone }],
});
const breakfast = { start_time: '06:00', end_time: '11:00' };
const campaign = { start_date: '2027-01-01', end_date: '2027-01-31', every: 30, digest: 'offer' };
const given: any = {
  licensed: true,
  publication: { digest: 'channel' },
  takeovers: [
    { id: 1, text: 'Closed', started_at: '2027-01-05T13:00Z', until: '2027-01-05T15:00Z' },
    { id: 2, digest: 'offer', started_at: '2027-01-05T14:00Z', until: '2027-01-05T14:20Z' },
  ],
  campaigns: [
    { ...campaign, id: 1, name: 'Joins', mode: 'rotation' },
    { ...campaign, id: 2, name: 'Interrupts', mode: 'interrupt' },
    { ...campaign, id: 3, name: 'Later', mode: 'rotation', start_date: '2027-01-20' },
  ],
  snapshots: {
    offer: { publication: { ...empty, items: [{ media_id: 9 }], media: [media(9)] } },
    channel: {
      publication: {
        ...{ ...empty, layout_id: 1 },
        layouts: [layout(1, { kind: 'playlist', playlist_id: 1 }), layout(2, { kind: 'media', media_id: 3 })],
        playlists: [{ id: 1, name: 'Loop', items: [{ media_id: 1 }, { media_id: 2, ...breakfast }, { layout_id: 2 }] }],
        media: content.media,
      },
    },
  },
};

function published(time: string, supportedFeatures: readonly string[] = PLAYBACK_FEATURES, changes = {}) {
  const heard = { paired: true, last_connected: '2027-01-01T00:00Z', supportedFeatures };
  const device: any = { ...heard, timezone: 'UTC', on_off_timer: [], reboot_schedule: [] };
  const verdict = verdictOn(publishedPlan(device, { ...given, ...changes }), Date.parse(`2027-01-05T${time}Z`));
  return {
    layer: verdict.layers[0],
    shown: verdict.scene?.layout.name,
    takeovers: verdict.takeovers.map(({ name, state }) => `${name} ${state}`),
    campaigns: verdict.campaigns.map(({ state }) => state),
    outside: verdict.outsideHours.map(({ name, within }) => `${name} in ${within}`),
    leftOut: verdict.leftOut.map(({ media }) => media.name),
  };
}

test("it names campaigns, items outside their hours, and expired media within a playlist's layout", () => {
  expect(published('12:10')).toEqual({
    ...{ layer: 'channel', shown: 'Layout 1', takeovers: [], campaigns: ['rotation', 'interrupt', 'early'] },
    ...{ outside: ['Media 2 in Loop'], leftOut: ['Media 3'] },
  });
  expect(published('10:30')).toMatchObject({
    shown: 'Interrupts',
    campaigns: ['rotation', 'turn', 'early'],
    outside: [],
  });
});

test('the newer takeover shows and the older returns, also with no licence', () => {
  expect(published('14:10')).toMatchObject({ shown: 'Media 9', takeovers: ['Media 9 showing', 'Closed covered'] });
  const unlicensed = (time: string) => published(time, PLAYBACK_FEATURES, { licensed: false });
  expect(unlicensed('14:30')).toMatchObject({ layer: 'takeover', shown: undefined, takeovers: ['Closed showing'] });
  expect(unlicensed('15:00')).toMatchObject({ layer: 'unlicensed', takeovers: [] });
});

test('a player of 1.0.0 stays with its channel, at all hours and with no layout as an item', () => {
  expect(published('13:30', [])).toEqual({
    ...{ layer: 'channel', shown: 'Layout 1', outside: [], leftOut: [] },
    ...{ takeovers: ['Closed unsupported'], campaigns: Array(3).fill('unsupported') },
  });
});
