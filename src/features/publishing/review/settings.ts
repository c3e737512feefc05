import { BUILT_IN_FONTS, isBuiltInFont } from '#contract/built-in-fonts.ts';
import { isPlugin } from '#contract/plugins.ts';
import type { Zone } from '#contract/schemas/layout.ts';
import type { TextKey, Translate } from '#contract/texts.ts';

// A zone's settings in the words of the layout's editor.

type Labels = Record<string, TextKey | undefined>;

const under = (group: string, fields: string[]): Labels =>
  Object.fromEntries(fields.map((field) => [field, `${group}.${field}` as TextKey]));

const OF_ANY_ZONE: Labels = {
  background: 'layouts.background',
  locked: 'review.fields.locked',
  ...under('layouts.settings', ['font', 'size', 'colour', 'bold', 'align', 'valign']),
  ...under('looks', ['radius', 'shadow', 'opacity', 'rotation', 'italic', 'line_height', 'padding']),
};
const OF_CORE_ZONES = under('layouts.settings', ['fit', 'muted', 'format', 'hour12', 'speed', 'refresh']);
const BY_KIND: Partial<Record<Zone['kind'], Labels>> = {
  shape: {
    shape: 'layouts.kinds.shape',
    ...under('looks', ['fill', 'gradient_to', 'gradient_angle', 'border_width', 'border_colour', 'thickness']),
  },
  menu: {
    match_column: 'menu.table.match',
    match_value: 'menu.table.match',
    ...under('menu', ['style', 'currency', 'columns', 'seconds', 'heading_font', 'accent']),
  },
  weather: under('weather', ['title', 'unit', 'days']),
  countdown: under('countdown', ['date', 'time', 'precision', 'title', 'end_text']),
};

/** Where the names of a setting's values are. */
const CHOICES: Record<string, string | undefined> = {
  fit: 'layouts.choices',
  format: 'layouts.choices',
  font: 'layouts.choices',
  heading_font: 'layouts.choices',
  align: 'layouts.align',
  valign: 'layouts.valign',
  shape: 'looks.shapes',
  style: 'menu.styles',
  unit: 'weather.units',
  precision: 'countdown.precisions',
};

/** What a setting that is left out stands for. */
const UNSET: Record<string, unknown> = {
  radius: 0,
  shadow: 0,
  opacity: 100,
  rotation: 0,
  italic: false,
  locked: false,
};

export function settingLabel(kind: Zone['kind'], field: string): TextKey | undefined {
  return OF_ANY_ZONE[field] ?? (isPlugin(kind) ? undefined : (BY_KIND[kind]?.[field] ?? OF_CORE_ZONES[field]));
}

export function settingText(t: Translate, field: string, given: unknown): string {
  const value = given ?? UNSET[field];
  if (value === undefined || value === '') return t('review.none');
  if (typeof value === 'boolean') return t(value ? 'review.yes' : 'review.no');
  if (field === 'line_height') return String(Math.round(100 * Number(value)));
  if (field === 'columns' && value === 0) return t('menu.automatic');
  if (field.endsWith('font') && typeof value === 'number') return t('review.uploaded_font', { id: value });
  if (field.endsWith('font') && typeof value === 'string' && isBuiltInFont(value)) return BUILT_IN_FONTS[value].label;
  return CHOICES[field] ? t(`${CHOICES[field]}.${value}` as TextKey) : String(value);
}
