import type { Element } from './manifest.ts';

interface Item {
  name: string;
  description?: string;
  type?: { text: string };
  default?: string;
}

const KINDS = {
  attributes: 'Attribute',
  events: 'Event',
  slots: 'Slot',
  cssParts: 'Part',
  cssProperties: 'CSS variable',
} as const;
type Kind = keyof typeof KINDS;

const INTRODUCTION = `<!-- Written by \`npm run elements\` from the doc comments in widgets/. -->

# Element reference

Attributes and properties mirror each other (\`api-url\` is \`apiUrl\`), and may change at any time. Events bubble and are
composed. [Embedding](embedding.md) shows all this in use; the same facts are in \`placard-widgets/custom-elements.json\`.
All but the three for signing in, signing up and pairing also have the read-only property [\`unsaved\`](portal.md#unsaved-work).`;

const code = (text?: string): string => (text ? `\`${text}\`` : '');
const oneLine = (text = ''): string => text.replace(/\s+/g, ' ').trim();
const row = (cells: string[]): string => `| ${cells.map((cell) => oneLine(cell).replaceAll('|', '\\|')).join(' | ')} |`;

/** Leaves out a column that would be empty. */
function table(kind: Kind, items: Item[]): string {
  const columns = Object.entries({
    [KINDS[kind]]: items.map(({ name }) => code(name) || 'The default one'),
    Type: items.map(({ type }) => (kind === 'attributes' ? code(type?.text) : '')),
    Default: items.map((item) => code(item.default)),
    Meaning: items.map(({ description = '' }) => description),
  }).filter(([, cells]) => cells.some(Boolean));
  return [
    row(columns.map(([heading]) => heading)),
    `|${'---|'.repeat(columns.length)}`,
    ...items.map((_, index) => row(columns.map(([, cells]) => cells[index] ?? ''))),
  ].join('\n');
}

function tables(element: Element, wanted: (kind: Kind, item: Item) => boolean): string[] {
  return (Object.keys(KINDS) as Kind[]).flatMap((kind) => {
    const items = ((element[kind] ?? []) as Item[]).filter((item) => wanted(kind, item));
    return items.length > 0 ? [table(kind, items)] : [];
  });
}

/** Whether an item stands in the same words on each of these elements. */
function sharedBy(elements: Element[]): (kind: Kind, item: Item) => boolean {
  return (kind, { name, description }) =>
    elements.every((element) => element[kind]?.some((item) => item.name === name && item.description === description));
}

/** The manual's page of reference tables. What all elements have, or all lists, is given once. */
export function referenceOf(elements: Element[]): string {
  const lists = elements.filter(({ attributes }) => attributes?.some(({ name }) => name === 'item'));
  const [ofAll, ofLists] = [sharedBy(elements), sharedBy(lists)];

  return `${[
    INTRODUCTION,
    '## Every element',
    ...elements.slice(0, 1).flatMap((element) => tables(element, ofAll)),
    '## Every list',
    `These are ${lists.map(({ tagName }) => code(tagName)).join(', ')}.`,
    ...lists.slice(0, 1).flatMap((element) => tables(element, (...entry) => ofLists(...entry) && !ofAll(...entry))),
    ...elements.flatMap((element) => [
      `## ${code(element.tagName)}`,
      element.description,
      ...tables(element, (...entry) => !(lists.includes(element) ? ofLists : ofAll)(...entry)),
    ]),
  ].join('\n\n')}\n`;
}
