import type { ZoneOf } from '#contract/schemas/layout.ts';
import type { Translate } from '#contract/texts.ts';

type Sections = ZoneOf<'menu'>['sections'];

function linesOf(t: Translate, sections: Sections, photoName: (id: number) => string): string[] {
  const joined = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' · ');
  return sections.flatMap(({ name, price_headings, items }) => [
    joined(name, price_headings.join(' / ')),
    ...items.map((item) =>
      joined(
        item.name,
        item.description,
        item.prices.map((price) => price || '–').join(' / '),
        item.media_id !== null && photoName(item.media_id),
        item.sold_out && t('review.sold_out'),
      ),
    ),
  ]);
}

/** The headings and items of a menu that the other lacks, one on a line. If only their order differs, all of them. */
export function differingLines(
  t: Translate,
  own: Sections,
  other: Sections,
  photoName: (id: number) => string,
): string {
  const [ours, theirs] = [linesOf(t, own, photoName), linesOf(t, other, photoName)];
  const differing = ours.filter((line) => !theirs.includes(line));
  const isReordered = differing.length === 0 && theirs.every((line) => ours.includes(line));
  return (isReordered ? ours : differing).filter(Boolean).join('\n') || t('review.none');
}
