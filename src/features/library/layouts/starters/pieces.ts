import { DAY } from '#contract/constants.ts';
import type { Zone, ZoneOf } from '#contract/schemas/layout.ts';
import type { Alignment, Lettering } from '#contract/schemas/zone-parts.ts';
import { type Drawing, type Figure, type Illustration, isIllustration, type Pattern } from '#contract/shapes.ts';
import { displayTime } from '#domain/time-display.ts';
import type { ZoneKindName } from '#zones/list.ts';
import { zoneOf } from '../new-zone.ts';
import type { Surface } from './palette.ts';
import type { Place, StarterInput } from './starter.ts';

// The zones that starters are made of. Decoration other than illustrations is locked, so that a click reaches what is there to be edited.

type Own<Kind extends ZoneKindName> = Partial<ZoneOf<Kind>>;
type Letters = Pick<Lettering, 'font' | 'size' | 'colour'> & Partial<Lettering>;
type Align = Alignment['align'];

/** A text's zone reaches this far past its place, so that no slanted letter is cut. */
const OVERHANG = 12;

export function piece<Kind extends ZoneKindName>(kind: Kind, [x, y, width, height]: Place, own?: Own<Kind>): Zone {
  return zoneOf(kind, { x, y, width, height }, own);
}

export function figure(shape: Figure, place: Place, fill: string | null, own?: Own<'shape'>): Zone {
  return piece('shape', place, { shape, fill, locked: true, ...own });
}

export function drawing(shape: Drawing, place: Place, [fill, border_colour]: Surface['art'], own?: Own<'shape'>): Zone {
  return piece('shape', place, { shape, fill, border_colour, ...(!isIllustration(shape) && { locked: true }), ...own });
}

/** A faint pattern, over which text can be read. */
export function texture(shape: Pattern, place: Place, { tint }: Surface, own?: Own<'shape'>): Zone {
  return drawing(shape, place, [tint, tint], own);
}

export const regular = (font: Lettering['font'], size: number, colour: string): Letters => ({ font, size, colour });
export const bold = (font: Lettering['font'], size: number, colour: string): Letters => ({
  font,
  size,
  colour,
  bold: true,
});

export function text([x, y, width, height]: Place, words: string, letters: Letters, own?: Own<'text'>): Zone {
  const place: Place = [x - OVERHANG, y, width + 2 * OVERHANG, height];
  return piece('text', place, { text: words, align: 'start', padding: OVERHANG, ...letters, ...own });
}

/** On a plate that any logo shows on. Without a logo, the company's name. */
export function logo({ logo, company }: StarterInput, place: Place, on: Surface, align: Align = 'start'): Zone[] {
  if (!logo) return [text(place, company, bold('montserrat', 44, on.text), { align, line_height: 1.1 })];
  const [left, top, room, tall] = place;
  const margin = logo.aspect > 1.5 ? 20 : 10;
  const width = Math.max(1, Math.round(Math.min(room - 2 * margin, (tall - 2 * margin) * logo.aspect)));
  const height = Math.max(1, Math.round(Math.min(tall - 2 * margin, width / logo.aspect)));
  const x = left + margin + Math.round((room - 2 * margin - width) * { start: 0, center: 0.5, end: 1 }[align]);
  const y = top + Math.round((tall - height) / 2);
  const plate: Place = [x - margin, y - margin, width + 2 * margin, height + 2 * margin];
  return [
    figure('rectangle', plate, logo.isLight ? '#16181d' : '#ffffff', { radius: 18 }),
    piece('media', [x, y, width, height], { media_id: logo.media_id }),
  ];
}

/** An empty line parts sections. Each begins with `name|price headings`, and its items are `name|description|prices`. */
export function sectionsOf(written: string, drawings: Illustration[] = []): ZoneOf<'menu'>['sections'] {
  return written.split('\n\n').map((section) => {
    const [[name = '', ...price_headings] = [], ...rows] = section.split('\n').map((row) => row.split('|'));
    const items = rows.map(([name = '', description = '', ...prices], index) => ({
      ...{ name, description, prices, media_id: null, sold_out: false },
      ...(drawings[index] && { drawing: drawings[index] }),
    }));
    return { name, price_headings, items };
  });
}

/** Rows with times where a menu has prices. */
export function timetable(place: Place, written: string, letters: Letters, own: Own<'menu'>): Zone {
  return piece('menu', place, { sections: sectionsOf(written), columns: 1, padding: 0, ...letters, ...own });
}

export function menu({ t }: StarterInput, place: Place, written: string, letters: Letters, own: Own<'menu'>): Zone {
  return timetable(place, written, letters, { currency: t('starters.currency'), ...own });
}

// The English texts are American.

export function clock({ language }: StarterInput, place: Place, letters: Letters, own?: Own<'clock'>): Zone {
  return piece('clock', place, { hour12: language === 'en', align: 'start', padding: 0, ...letters, ...own });
}

export function weather({ language }: StarterInput, place: Place, letters: Letters, own?: Own<'weather'>): Zone {
  return piece('weather', place, { unit: language === 'en' ? 'fahrenheit' : 'celsius', ...letters, ...own });
}

/** It ends in three weeks. */
export function countdown(place: Place, letters: Letters, own: Own<'countdown'>): Zone {
  return piece('countdown', place, { date: displayTime(Date.now() + 21 * DAY).slice(0, 10), ...letters, ...own });
}

/** While it is empty, what lies behind it shows. */
export function playlist(place: Place, own?: Own<'playlist'>): Zone {
  return piece('playlist', place, { fit: 'cover', ...own });
}
