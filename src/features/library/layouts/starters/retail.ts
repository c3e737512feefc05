import { bold, drawing, figure, logo, piece, playlist, regular, text, texture, timetable } from './pieces.ts';
import type { Place, Starter } from './starter.ts';

export const sale: Starter = {
  trade: 'retail',
  colours: ['#d81b4a', '#ffd93b'],
  compose(brief) {
    const { t, at, main, accent } = brief;
    const align = at('start', 'center');
    return [
      main.fill,
      texture('rays', at([0, 0, 1920, 1080], [0, 0, 1080, 1920]), main),
      figure('burst', at([1170, 80, 680, 680], [300, 1030, 700, 700]), accent.fill),
      drawing('bags', at([1120, 620, 400, 400], [70, 1510, 380, 380]), main.art),
      logo(brief, at([100, 80, 520, 120], [280, 90, 520, 120]), main, align),
      text(at([100, 280, 960, 80], [80, 280, 920, 80]), t('starters.sale.when'), bold('montserrat', 60, main.text), {
        align,
      }),
      text(at([100, 360, 1000, 400], [80, 360, 920, 430]), t('starters.sale.title'), bold('oswald', 420, main.text), {
        align,
        line_height: 1,
      }),
      text(
        at([100, 790, 900, 170], [100, 820, 880, 160]),
        t('starters.sale.line'),
        regular('montserrat', 58, main.text),
        { align },
      ),
      text(
        at([1370, 250, 280, 80], [510, 1205, 280, 80]),
        t('starters.sale.up_to'),
        bold('montserrat', 62, accent.text),
        { align: 'center' },
      ),
      text(
        at([1280, 330, 460, 220], [420, 1285, 460, 220]),
        t('starters.sale.amount').replace(' ', '\u00a0'),
        bold('oswald', 190, accent.text),
        { align: 'center', line_height: 1 },
      ),
    ];
  },
};

export const collection: Starter = {
  trade: 'retail',
  colours: ['#b4583c', '#ecc9a6'],
  compose(brief) {
    const { t, at, main, paper } = brief;
    const slot: Place = at([880, 0, 1040, 1080], [0, 0, 1080, 1120]);
    return [
      paper.fill,
      figure('rectangle', slot, main.fill),
      figure('ellipse', at([1030, 170, 740, 740], [160, 180, 760, 760]), main.tint),
      figure('ellipse', at([1560, 130, 230, 230], [700, 140, 240, 240]), main.art[1]),
      drawing('leaves', at([970, 190, 840, 840], [100, 210, 860, 860]), main.art, { rotation: -12 }),
      playlist(slot),
      logo(brief, at([100, 80, 520, 120], [80, 1750, 520, 110]), paper),
      text(
        at([100, 350, 700, 60], [80, 1190, 920, 60]),
        t('starters.collection.when'),
        bold('montserrat', 40, paper.main),
      ),
      text(
        at([100, 410, 720, 330], [80, 1250, 920, 330]),
        t('starters.collection.title'),
        regular('playfair-display', 140, paper.text),
        { line_height: 1.04 },
      ),
      text(
        at([100, 780, 680, 200], [80, 1600, 920, 130]),
        t('starters.collection.line'),
        regular('montserrat', 44, paper.text),
        { valign: 'start', line_height: 1.35 },
      ),
    ];
  },
};

export const voucher: Starter = {
  trade: 'retail',
  colours: ['#5b34c4', '#ffb3c7'],
  compose(brief) {
    const { t, at, main, white } = brief;
    const align = at('start', 'center');
    return [
      main.fill,
      texture('dots', at([0, 0, 1920, 1080], [0, 0, 1080, 1920]), main),
      figure('rectangle', at([100, 240, 1720, 740], [80, 260, 920, 1560]), white.fill, { radius: 48 }),
      figure('line', at([1245, 300, 10, 620], [140, 1115, 800, 10]), white.art[1], { thickness: 6 }),
      figure('ellipse', at([1210, 200, 80, 80], [40, 1080, 80, 80]), main.fill),
      figure('ellipse', at([1210, 940, 80, 80], [960, 1080, 80, 80]), main.fill),
      drawing('gift', at([180, 310, 240, 240], [390, 320, 300, 300]), white.art, { rotation: -8 }),
      logo(brief, at([100, 65, 620, 120], [230, 75, 620, 120]), main, align),
      text(
        at([460, 350, 720, 190], [140, 650, 800, 120]),
        t('starters.voucher.title'),
        bold('caveat', 96, white.text),
        { align, line_height: 0.95 },
      ),
      text(
        at([190, 580, 990, 220], [140, 780, 800, 180]),
        t('starters.voucher.amount').replaceAll(' ', '\u00a0'),
        bold('montserrat', 200, white.main),
        { align },
      ),
      text(
        at([190, 800, 990, 100], [140, 960, 800, 90]),
        t('starters.voucher.line'),
        regular('montserrat', at(64, 54), white.text),
        { align },
      ),
      piece('qr', at([1320, 310, 440, 440], [310, 1170, 460, 460]), { text: t('starters.voucher.code') }),
      text(
        at([1310, 760, 460, 150], [200, 1640, 680, 130]),
        t('starters.voucher.scan'),
        regular('montserrat', at(38, 44), white.text),
        { align: 'center' },
      ),
    ];
  },
};

export const hours: Starter = {
  trade: 'retail',
  colours: ['#17707a', '#f6d9a8'],
  compose(brief) {
    const { t, at, paper, white } = brief;
    return [
      paper.fill,
      drawing('awning', at([0, 0, 1920, 190], [0, 0, 1080, 200]), paper.art),
      figure('rectangle', at([0, 1020, 1920, 60], [0, 1860, 1080, 60]), paper.art[0]),
      figure('rectangle', at([900, 280, 920, 660], [80, 690, 920, 720]), white.fill, {
        radius: 32,
        border_colour: paper.art[1],
        border_width: 6,
      }),
      drawing('plant', at([250, 606, 420, 420], [330, 1446, 420, 420]), paper.art),
      logo(brief, at([180, 260, 560, 120], [260, 280, 560, 120]), paper, 'center'),
      text(
        at([80, 390, 760, 210], [80, 420, 920, 230]),
        t('starters.hours.title'),
        bold('caveat', at(160, 180), paper.main),
        { align: 'center' },
      ),
      timetable(
        at([960, 300, 800, 620], [140, 720, 800, 660]),
        t('starters.hours.menu'),
        regular('nunito', 54, white.text),
        { accent: white.main },
      ),
    ];
  },
};
