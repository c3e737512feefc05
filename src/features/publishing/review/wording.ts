import type { Language } from '#contract/constants.ts';
import { isPlugin } from '#contract/plugins.ts';
import type { Zone, ZoneOf } from '#contract/schemas/layout.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import type { Playable } from '#contract/schemas/publication.ts';
import type { Snapshot } from '#contract/schemas/review.ts';
import type { Override, Rules, Schedule } from '#contract/schemas/schedule.ts';
import type { TextKey, Translate } from '#contract/texts.ts';
import { weekdayName } from '#domain/weekdays.ts';
import { overrideSummary, scheduleSummary } from '../channels/rules/summary.ts';
import {
  canonical,
  type Difference,
  differs,
  type Layout,
  type Pair,
  type Playlist,
  pairUp,
  pairZones,
} from './comparison.ts';
import { differingLines } from './menu-lines.ts';
import { settingLabel, settingText } from './settings.ts';

/** One thing about an item that differs, in words. Without either side, its label says it all. */
export interface Line extends Pair<string> {
  label: string;
}

export interface Wording {
  t: Translate;
  language: Language;
  /** Where the ids of each side find their names. */
  sides: Pair<Snapshot>;
}

type Describe<Item> = (item: Item, side: Snapshot | undefined) => string;

function line<Item>({ sides }: Wording, label: string, { before, after }: Pair<Item>, describe: Describe<Item>): Line {
  return {
    label,
    before: before === undefined ? undefined : describe(before, sides.before),
    after: after === undefined ? undefined : describe(after, sides.after),
  };
}

/** A line if one aspect of an item differs. Ids count, not their names: a rename is the other item's change. */
function aspect<Item, Value>(
  wording: Wording,
  label: string,
  { before, after }: Pair<Item>,
  read: (item: Item) => Value,
  describe: Describe<Value> = String,
): Line[] {
  const values = { before: before && read(before), after: after && read(after) };
  return differs(values) ? [line(wording, label, values, describe)] : [];
}

function nameIn(
  t: Translate,
  side: Snapshot | undefined,
  section: 'layouts' | 'playlists' | 'media',
  id: unknown,
): string {
  if (!id) return t('review.none');
  return side?.publication[section].find((item) => item.id === id)?.name ?? t('review.missing');
}

function rulesLines(wording: Wording, pair: Pair<Rules>): Line[] {
  const { t, language } = wording;
  const layoutName: Describe<number | null> = (id, side) => nameIn(t, side, 'layouts', id);
  const shown = (screen: string, id: number | null, side: Snapshot | undefined): string =>
    screen === 'off' ? t('channels.screen_off') : layoutName(id, side);
  function listLines<Rule extends { id: number }>(list: 'schedules' | 'overrides', describe: Describe<Rule>): Line[] {
    const [before, after] = [pair.before, pair.after].map((rules) => (rules?.[list] ?? []) as unknown as Rule[]);
    const { pairs, reordered } = pairUp(before ?? [], after ?? [], ({ id }) => id);
    return [
      ...pairs.map((one) => line(wording, t(`review.fields.${list}`), one, describe)),
      ...(reordered ? [{ label: t(`review.reordered.${list}`) }] : []),
    ];
  }
  return [
    ...aspect(wording, t('channels.default_layout'), pair, ({ layout_id }) => layout_id, layoutName),
    ...listLines<Schedule>('schedules', (rule, side) =>
      [
        rule.schedule_name,
        scheduleSummary(t, language, rule),
        shown(rule.schedule_screen, rule.schedule_layout_id, side),
      ].join('\n'),
    ),
    ...listLines<Override>('overrides', (rule, side) =>
      [rule.override_name, overrideSummary(t, rule), shown(rule.override_screen, rule.override_layout_id, side)].join(
        '\n',
      ),
    ),
  ];
}

function sourceName(t: Translate, side: Snapshot | undefined, plugin: string, id: unknown): string {
  return id ? (side?.sources[`${plugin}/${id}`]?.name ?? t('review.missing')) : t('review.none');
}

/** What a zone shows. */
function contentOf(t: Translate, zone: Zone, side: Snapshot | undefined): string {
  if ('text' in zone) return String(zone.text);
  if ('url' in zone) return String(zone.url ?? t('review.none'));
  if (zone.kind === 'media') return nameIn(t, side, 'media', zone.media_id);
  if (zone.kind === 'playlist') return nameIn(t, side, 'playlists', zone.playlist_id);
  if (zone.kind === 'menu') {
    if (zone.source === 'table') return sourceName(t, side, 'dynamic_data', zone.table_id);
    return differingLines(t, zone.sections, [], (id) => nameIn(t, side, 'media', id));
  }
  if (zone.kind === 'countdown')
    return [zone.title, `${zone.date} ${zone.time}`, zone.end_text].filter(Boolean).join('\n');
  return 'item_id' in zone ? sourceName(t, side, zone.kind, zone.item_id) : boxOf(zone);
}

const boxOf = ({ x, y, width, height }: Zone): string => `${width} × ${height} (${x}, ${y})`;

const CONTENT_FIELDS = ['text', 'url', 'media_id', 'playlist_id', 'item_id', 'source'];
const BOX_FIELDS = ['x', 'y', 'width', 'height'];
function zoneLines(wording: Wording, pair: Pair<Zone>): Line[] {
  const { t } = wording;
  const { before, after } = pair;
  const { kind } = after ?? (before as Zone);
  const label = t(isPlugin(kind) ? `shell.pages.${kind}` : (`layouts.kinds.${kind}` as TextKey));
  const content = line(wording, label, pair, (zone, side) => contentOf(t, zone, side));
  if (!before || !after) return [content];

  const valuesOf = (field: string): Pair<unknown> => ({
    before: Reflect.get(before, field) ?? null,
    after: Reflect.get(after, field) ?? null,
  });
  const changed = Object.keys({ ...before, ...after }).filter((field) => differs(valuesOf(field)));
  const lines = changed.some((field) => CONTENT_FIELDS.includes(field)) ? [content] : [];
  lines.push(...aspect(wording, `${label} · ${t('review.fields.box')}`, pair, boxOf));
  for (const field of changed.filter((one) => ![...CONTENT_FIELDS, ...BOX_FIELDS].includes(one))) {
    const values = valuesOf(field);
    const name = settingLabel(kind, field);
    if (name) {
      lines.push(line(wording, `${label} · ${t(name)}`, values, (value) => settingText(t, field, value)));
    } else if (field === 'table_id') {
      lines.push(line(wording, label, values, (id, side) => sourceName(t, side, 'dynamic_data', id)));
    } else if (field === 'table_photos' && before.kind === 'menu' && after.kind === 'menu') {
      const photosOf: Describe<ZoneOf<'menu'>> = ({ table_photos }, side) =>
        table_photos.map(({ name, media_id }) => `${name} · ${nameIn(t, side, 'media', media_id)}`).join('\n') ||
        t('review.none');
      lines.push(line(wording, `${label} · ${t('menu.photos.title')}`, { before, after }, photosOf));
    } else if (field === 'sections' && before.kind === 'menu' && after.kind === 'menu') {
      const sides = { before: [before, after], after: [after, before] } as const;
      lines.push(
        line<(typeof sides)['before']>(wording, label, sides, ([own, other], side) =>
          differingLines(t, own.sections, other.sections, (id) => nameIn(t, side, 'media', id)),
        ),
      );
    } else if (field === 'interaction') {
      const opens: Describe<Zone> = ({ interaction }, side) => nameIn(t, side, 'layouts', interaction?.layout_id);
      lines.push(line(wording, `${label} · ${t('review.fields.interaction')}`, pair, opens));
    } else {
      // A plugin's own settings have their labels in its editor only.
      const plain = (value: unknown): string =>
        typeof value === 'object' && value
          ? canonical(value)
              .replace(/[",:[\]{}]+/g, ' ')
              .trim()
          : settingText(t, '', value);
      lines.push(line(wording, `${label} · ${t('layouts.settings_title')}`, values, plain));
    }
  }
  return lines;
}

function layoutLines(wording: Wording, pair: Pair<Layout>): Line[] {
  const { t } = wording;
  const { pairs, reordered } = pairZones(pair);
  return [
    ...aspect(wording, t('layouts.size'), pair, ({ width, height }) => `${width} × ${height}`),
    ...aspect(wording, t('layouts.background'), pair, ({ background }) => background),
    ...pairs.flatMap((zones) => zoneLines(wording, zones)),
    ...(reordered ? [{ label: t('review.reordered.zones') }] : []),
  ];
}

function playlistLines(wording: Wording, pair: Pair<Playlist>): Line[] {
  const { t, language } = wording;
  const nameOf: Describe<PlaylistItem> = ({ media_id, playlist_id, layout_id }, side) =>
    nameIn(t, side, layout_id ? 'layouts' : playlist_id ? 'playlists' : 'media', layout_id ?? playlist_id ?? media_id);
  const describe: Describe<PlaylistItem> = (item, side) =>
    [
      nameOf(item, side),
      item.duration && `${item.duration} ${t('playlists.unit')}`,
      t(`playlists.transitions.${item.transition}`),
      item.days?.map((day) => weekdayName(language, day, 'long')).join(', '),
      (item.start_time ?? item.end_time) && `${item.start_time ?? '00:00'}–${item.end_time ?? '00:00'}`,
    ]
      .filter(Boolean)
      .join(' · ');
  const { pairs, reordered } = pairUp(pair.before?.items ?? [], pair.after?.items ?? [], canonical, (item) =>
    [item.media_id, item.playlist_id, item.layout_id].join(),
  );
  const order: Describe<Playlist> = ({ items }, side) => items.map((item) => nameOf(item, side)).join('\n');
  return [
    ...aspect(wording, t('playlists.shuffle'), pair, ({ shuffle }) => settingText(t, '', shuffle)),
    ...pairs.map((items) => line(wording, t('review.fields.item'), items, describe)),
    ...(reordered ? [line(wording, t('review.fields.order'), pair, order)] : []),
  ];
}

function mediaLines(wording: Wording, pair: Pair<Playable>): Line[] {
  const { t } = wording;
  const orNone = (value: string | null): string => value ?? t('review.none');
  const noted = (field: 'files' | 'tags'): Line[] =>
    differs({ before: pair.before?.[field], after: pair.after?.[field] })
      ? [{ label: t(`review.other.${field}`) }]
      : [];
  return [
    ...noted('files'),
    ...aspect(wording, t('layouts.settings.url'), pair, ({ url }) => orNone(url)),
    ...aspect(wording, t('review.fields.valid_from'), pair, ({ valid_from }) => orNone(valid_from)),
    ...aspect(wording, t('review.fields.valid_until'), pair, ({ valid_until }) => orNone(valid_until)),
    ...noted('tags'),
  ];
}

/** Of an item that came or went as a whole there is nothing more to say, except for a channel's first rules. */
export function linesOf(wording: Wording, difference: Difference): Line[] {
  if (difference.section === 'channels') return rulesLines(wording, difference);
  if (difference.change !== 'changed') return [];
  const renamed = aspect<{ name: string }, string>(wording, wording.t('table.name'), difference, ({ name }) => name);
  if (difference.section === 'layouts') return [...renamed, ...layoutLines(wording, difference)];
  if (difference.section === 'playlists') return [...renamed, ...playlistLines(wording, difference)];
  return [...renamed, ...mediaLines(wording, difference)];
}
