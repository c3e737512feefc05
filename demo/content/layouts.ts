import type { z } from 'zod';
import { type Canvas, zone } from '#contract/schemas/layout.ts';

type ZoneInput = z.input<typeof zone>;
type Box = [x: number, y: number, width: number, height: number];
type Style = Partial<Extract<ZoneInput, { kind: 'text' }>>;

const [CREAM, COFFEE, COPPER, GOLD, NIGHT] = ['#fbf3e6', '#2b1a10', '#a8501e', '#f2c14e', '#12324a'];

function at([x, y, width, height]: Box): Pick<ZoneInput, 'x' | 'y' | 'width' | 'height'> {
  return { x, y, width, height };
}

function words(box: Box, text: string, style: Style): ZoneInput {
  return { kind: 'text', ...at(box), text, align: 'start', ...style };
}

function pictures(box: Box, playlist_id: number): ZoneInput {
  return { kind: 'playlist', ...at(box), playlist_id, fit: 'cover' };
}

function ticker(text: string): ZoneInput {
  return { kind: 'ticker', ...at([0, 990, 1920, 90]), text, size: 44, colour: COFFEE, background: GOLD, bold: true };
}

function canvas(background: string, zones: ZoneInput[]): Canvas {
  return { width: 1920, height: 1080, background, zones: zones.map((one) => zone.parse(one)) };
}

export function menuBoard(title: string, prices: number, playlist: number): Canvas {
  return canvas(CREAM, [
    pictures([1020, 0, 900, 1080], playlist),
    words([80, 70, 860, 50], 'COPPER KETTLE CAFÉS', { size: 32, colour: COPPER, bold: true }),
    words([58, 120, 860, 150], title, { size: 112, colour: COFFEE, font: 'serif', bold: true }),
    {
      kind: 'dynamic_data',
      ...at([56, 320, 900, 690]),
      item_id: prices,
      ...{ columns: ['Dish', 'Price'], headings: false, match_column: 'Menu', match_value: title },
      ...{ size: 56, colour: COFFEE, align: 'start', valign: 'start' },
    },
  ]);
}

export function offers(playlist: number): Canvas {
  return canvas(COFFEE, [
    pictures([0, 0, 1920, 990], playlist),
    ticker(
      'Bring your own cup and save 30p\nEvery tenth coffee is on us\nFresh bread daily from seven\nAsk about our gift cards',
    ),
  ]);
}

export function welcome(playlist: number): Canvas {
  return canvas(NIGHT, [
    pictures([1020, 0, 900, 1080], playlist),
    { kind: 'clock', ...at([84, 70, 860, 130]), format: 'date_time', size: 44, align: 'start', colour: GOLD },
    words([60, 270, 920, 320], 'Come in,\nwarm up.', { size: 124, font: 'serif', bold: true }),
    { kind: 'qr', ...at([98, 740, 250, 250]), text: 'https://example.com/copper-kettle/order' },
    words([370, 740, 580, 250], 'Skip the queue:\nscan to order', { size: 48 }),
  ]);
}

export function teamNews(): Canvas {
  const note = { size: 48, valign: 'start' } as const;
  return canvas('#1f3d2c', [
    words([70, 60, 1200, 160], 'Team news', { size: 112, font: 'serif', bold: true }),
    { kind: 'clock', ...at([1400, 60, 440, 160]), size: 112, align: 'end', colour: GOLD },
    words([90, 310, 820, 90], 'This week', { size: 56, bold: true, colour: GOLD }),
    words(
      [92, 420, 820, 500],
      'Spiced chai joins the menu.\n\nThe new grinder comes on Thursday.\n\nRotas for next month are up.',
      note,
    ),
    words([1020, 310, 820, 90], 'Well done', { size: 56, bold: true, colour: GOLD }),
    words(
      [1022, 420, 820, 500],
      'Leeds has five stars for hygiene.\n\nFood waste is down by a fifth.\n\nBristol served its 100,000th cup.',
      note,
    ),
    ticker('Check the fridge temperatures at opening and closing\nLabel everything that you open\nWash your hands'),
  ]);
}
