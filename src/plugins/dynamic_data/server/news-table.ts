import { Parser, parseFeed } from 'htmlparser2';
import { Refusal } from '#server/platform/refusal.ts';
import type { Table } from '../schema.ts';

/** Descriptions are HTML, of which only the words are kept. */
function wordsOf(html = ''): string {
  let [words, hidden] = ['', false];
  function boundary(tag: string, opens: boolean): void {
    if (tag === 'script' || tag === 'style') hidden = opens;
    if (/^(p|br|div|li|tr|td|h\d)$/.test(tag)) words += ' ';
  }
  new Parser({
    onopentagname: (tag) => boundary(tag, true),
    onclosetag: (tag) => boundary(tag, false),
    ontext(text) {
      if (!hidden) words += text;
    },
  }).end(html);
  return words.replace(/\s+/g, ' ').trim();
}

/** RSS or Atom. Dates are in UTC. */
export function newsTable(xml: string): Table {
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
