import { SERIAL_LIMITS, TABLE_LIMITS } from '#contract/limits.ts';
import { atLeast, atMost, type Entries, faulted, inNew, itemsOf, list, text } from './entry.ts';
import { serviceOf } from './services.ts';

const fed = (answer: (size: number) => string, naming?: RegExp) =>
  faulted(async (customer) => {
    const faultOf = await serviceOf(customer, 'feed');
    return (size) => faultOf(answer(size));
  }, naming);

/** A feed of one column whose rows, as JSON, take so many bytes. */
function rowsOfBytes(bytes: number) {
  const length = TABLE_LIMITS.cellLength / 2;
  const perRow = length + '[""],'.length;
  const rows = list(Math.floor((bytes - 1) / perRow), () => ({ a: text(length) }));
  rows[0].a += text((bytes - 1) % perRow);
  return JSON.stringify(rows);
}

/** The depth counts `rss`, `channel` and `item`. */
const nestedNews = (depth: number) =>
  `<rss><channel><item><title>News</title>${'<a>'.repeat(depth - 3)}${'</a>'.repeat(depth - 3)}</item></channel></rss>`;

const inCommand = (command: (size: number) => object) =>
  inNew('rs232', (size) => ({ commands: [{ name: 'On', ...command(size) }] }));
const baudRate =
  ({ admin }) =>
  (baud_rate: number) =>
    admin.post('/rs232', { name: 'Item', baud_rate });

export const plugins: Entries = {
  'LIMITS.itemsPerPlugin': itemsOf('dynamic_data', 'dynamic_data'),

  'TABLE_LIMITS.columns': inNew('dynamic_data', (size) => ({ columns: list(size, (index) => `C${index}`), rows: [] })),
  'TABLE_LIMITS.rows': inNew('dynamic_data', (size) => ({ columns: ['A'], rows: list(size, () => ['a']) })),
  'TABLE_LIMITS.cellLength': inNew('dynamic_data', (size) => ({ columns: ['A'], rows: [[text(size)]] })),
  'TABLE_LIMITS.bytes': fed(rowsOfBytes),
  'TABLE_LIMITS.markupNesting': fed(nestedNews, /RSS or Atom/),

  'MENU_LIMITS.dishes': inNew('allergy_info', (size) => ({ dishes: list(size, (index) => ({ name: `D${index}` })) })),
  'MENU_LIMITS.descriptionLength': inNew('allergy_info', (size) => ({
    dishes: [{ name: 'Soup', description: text(size) }],
  })),
  'MENU_LIMITS.noticeLength': inNew('allergy_info', (size) => ({ notice: text(size) })),

  'LIMITS.sitesPerList': inNew('whitelists', (size) => ({
    home: 'https://example.com',
    sites: list(size, (index) => `site${index}.example`),
  })),

  'SERIAL_LIMITS.commands': inNew('rs232', (size) => ({
    commands: list(size, (index) => ({ name: `C${index}`, data: 'a' })),
  })),
  'SERIAL_LIMITS.bytes': inCommand((size) => ({ data: text(size) })),
  'SERIAL_LIMITS.dataLength': inCommand((size) => ({
    format: 'hex',
    data: list(SERIAL_LIMITS.bytes, () => '0xAA')
      .join(' ')
      .padEnd(size),
  })),
  'SERIAL_LIMITS.baudRate.min': atLeast(baudRate),
  'SERIAL_LIMITS.baudRate.max': atMost(baudRate),
  'SERIAL_LIMITS.replyWait': inNew('rs232', (reply_wait) => ({ reply_wait })),
};
