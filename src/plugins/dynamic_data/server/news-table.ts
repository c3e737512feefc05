import { type Handler, Parser, parseFeed } from 'htmlparser2';
import { TABLE_LIMITS } from '#contract/limits.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { Table } from '../schema.ts';

/** The parser's time grows with the square of the depth, so markup past the limit is refused as it is met. */
function walk(
  markup: string,
  xmlMode: boolean,
  onBoundary?: (tag: string, opens: boolean) => void,
  ontext?: Handler['ontext'],
): void {
  let depth = 0;
  function boundary(tag: string, opens: boolean): void {
    depth += opens ? 1 : -1;
    if (depth > TABLE_LIMITS.markupNesting) throw new Refusal(422, 'feed.not_news');
    onBoundary?.(tag, opens);
  }
  new Parser(
    { onopentagname: (tag) => boundary(tag, true), onclosetag: (tag) => boundary(tag, false), ontext },
    { xmlMode },
  ).end(markup);
}

/** Descriptions are HTML, of which only the words are kept. */
function wordsOf(html = ''): string {
  let [words, hidden] = ['', false];
  function boundary(tag: string, opens: boolean): void {
    if (tag === 'script' || tag === 'style') hidden = opens;
    if (/^(p|br|div|li|tr|td|h\d)$/.test(tag)) words += ' ';
  }
  walk(html, false, boundary, (text) => {
    if (!hidden) words += text;
  });
  return words.replace(/\s+/g, ' ').trim();
}

/** RSS or Atom. Dates are in UTC. */
export function newsTable(xml: string): Table {
  walk(xml, true);
  // The parser is lenient, and would take an answer that broke off for a shorter feed.
  const feed = /<\/(rss|feed|rdf:RDF)\s*>/.test(xml) ? parseFeed(xml) : null;
  if (!feed) throw new Refusal(422, 'feed.not_news');
  return {
    columns: ['title', 'description', 'link', 'date'],
    rows: feed.items.map(({ title = '', description, link = '', pubDate }) => [
      title,
      wordsOf(description),
      link,
      pubDate?.toJSON()?.slice(0, 10) ?? '',
    ]),
  };
}
