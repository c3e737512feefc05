import { API_BASE } from '#contract/constants.ts';
import { type Choice, GUEST_HEIGHT, isForGuests, isList, needsLogin, type Widget } from './choice.ts';

export interface Embedding extends Choice {
  server: string;
  brand: string | undefined;
}

type Attribute = [name: string, value: string | true];

function widgetsOf({ widget, withLogin }: Choice): Widget[] {
  return withLogin && needsLogin(widget) ? ['login', widget] : [widget];
}

function attributesOf(widget: Widget, embedding: Embedding): Attribute[] {
  const { brand, lang, theme, filter, search, columns, readonly, cards } = embedding;
  return Object.entries({
    brand,
    lang,
    theme,
    ...(isList(widget) && { filter: filter.trim(), search: search.trim(), readonly }),
    ...(widget === 'devices' && { columns: columns.join() }),
    ...(widget === 'dashboard' && { cards: cards.join() }),
  }).filter((entry): entry is Attribute => Boolean(entry[1]));
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

function quoted(text: string): string {
  return `"${text.replace(/[&"<>]/g, (character) => ENTITIES[character] as string)}"`;
}

/** JSX reads entities in an attribute as HTML does, so both are written alike. */
function written([name, value]: Attribute): string {
  return value === true ? name : `${name}=${quoted(value)}`;
}

export function htmlSnippet(embedding: Embedding): string {
  const elements = widgetsOf(embedding).map((widget) => {
    const attributes = attributesOf(widget, embedding);
    if (isForGuests(widget)) attributes.push(['style', `display: block; min-height: ${GUEST_HEIGHT}px`]);
    return `<${[`signage-${widget}`, ...attributes.map(written)].join(' ')}></signage-${widget}>`;
  });
  const script = `<script type="module" src=${quoted(`${embedding.server}/widgets/signage.js`)}></script>`;
  return [script, ...elements].join('\n');
}

function componentOf(widget: Widget): string {
  return `Signage${widget.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase())}`;
}

export function reactSnippet(embedding: Embedding): string {
  const widgets = widgetsOf(embedding);
  const indent = (line: string): string => `  ${line}`;
  const elements = widgets.flatMap((widget) => {
    const props = [written(['apiUrl', embedding.server]), ...attributesOf(widget, embedding).map(written)];
    if (isForGuests(widget)) props.push(`style={{ display: 'block', minHeight: ${GUEST_HEIGHT} }}`);
    return [`<${componentOf(widget)}`, ...props.map(indent), '/>'];
  });
  return [
    `import { ${widgets.map(componentOf).join(', ')} } from 'placard-widgets/react';`,
    '',
    'export const Signage = () => (',
    ...(widgets.length > 1 ? ['<>', ...elements.map(indent), '</>'] : elements).map(indent),
    ');',
  ].join('\n');
}

/** The call that creates a customer and its user if they are new, and signs them in. */
export function sessionSnippet(server: string, origin = 'https://portal.example.com'): string {
  return `curl ${server}${API_BASE}/embed/sessions \\
  -H "authorization: Bearer $SIGNAGE_API_TOKEN" --json '{
  "origin": "${origin.replaceAll("'", '%27')}",
  "customer": { "external_id": "17", "company_name": "Corner Bakery" },
  "user": { "external_id": "42", "email": "sam@bakery.example" } }'`;
}
