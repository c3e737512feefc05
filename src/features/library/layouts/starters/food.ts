import { bold, drawing, figure, logo, menu, regular, sectionsOf, text, texture } from './pieces.ts';
import type { Place, Starter } from './starter.ts';

export const cafe: Starter = {
  trade: 'food',
  colours: ['#a8552a', '#f0c27b'],
  compose(brief) {
    const { t, at, dark, paper } = brief;
    const align = at('center', 'start');
    return [
      paper.fill,
      figure('rectangle', at([0, 0, 660, 1080], [0, 0, 1080, 620]), dark.fill),
      figure('ellipse', at([130, 610, 400, 400], [640, 130, 380, 380]), dark.tint),
      drawing('cup', at([170, 630, 320, 320], [675, 150, 310, 310]), dark.art),
      logo(brief, at([80, 60, 500, 120], [80, 60, 520, 120]), dark, align),
      text(
        at([60, 210, 540, 270], [80, 210, 530, 260]),
        t('starters.cafe.title'),
        bold('playfair-display', 104, dark.text),
        { align, line_height: 1.08 },
      ),
      text(at([60, 485, 540, 85], [80, 475, 530, 85]), t('starters.cafe.line'), regular('caveat', 62, dark.accent), {
        align,
      }),
      menu(
        brief,
        at([760, 40, 1060, 1000], [80, 660, 920, 1210]),
        t('starters.cafe.menu'),
        regular('inter', at(47, 52), paper.text),
        { accent: paper.main, heading_font: 'playfair-display' },
      ),
    ];
  },
};

export const cards: Starter = {
  trade: 'food',
  colours: ['#d3301f', '#ffc531'],
  compose(brief) {
    const { t, at, main, white } = brief;
    const sections = sectionsOf(t('starters.cards.menu'), [
      'burger',
      'pizza',
      'salad',
      'fries',
      'lemonade',
      'ice_cream',
    ]);
    const title = t('starters.cards.title');
    return [
      white.fill,
      figure('rectangle', at([0, 0, 500, 1080], [0, 0, 1080, 440]), main.fill),
      drawing('waves', at([0, 880, 500, 200], [0, 360, 1080, 80]), [white.fill, main.art[1]]),
      logo(brief, at([60, 60, 380, 120], [60, 50, 460, 120]), main),
      text(
        at([60, 250, 390, 440], [60, 195, 960, 150]),
        at(title, title.replaceAll('\n', ' ')),
        bold('oswald', 116, main.text),
        { line_height: 1.12 },
      ),
      text(at([60, 700, 390, 140], [560, 50, 460, 120]), t('starters.cards.line'), bold('caveat', 58, main.text), {
        align: at('start', 'end'),
        line_height: 1,
      }),
      menu(brief, at([560, 10, 1300, 1060], [60, 450, 960, 1450]), '', bold('nunito', 52, white.text), {
        sections,
        style: 'cards',
        columns: at(3, 2),
        accent: white.main,
      }),
    ];
  },
};

export const lunch: Starter = {
  trade: 'food',
  colours: ['#1f6b4a', '#ffd15c'],
  compose(brief) {
    const { t, at, main, accent, paper } = brief;
    const panel: Place = at([1200, 60, 660, 960], [60, 1260, 960, 600]);
    const align = at('center', 'start');
    return [
      paper.fill,
      texture('rays', panel, main, { background: main.fill, radius: 40 }),
      drawing('salad', at([1290, 430, 460, 460], [570, 1410, 420, 420]), main.art),
      figure('burst', at([1620, 370, 220, 220], [790, 1285, 210, 210]), accent.fill),
      logo(brief, at([100, 60, 520, 110], [80, 60, 520, 110]), paper),
      text(at([100, 180, 1000, 140], [80, 190, 920, 150]), t('starters.lunch.title'), bold('bitter', 112, paper.main)),
      menu(
        brief,
        at([100, 320, 1000, 720], [80, 350, 920, 880]),
        t('starters.lunch.menu'),
        regular('inter', at(48, 52), paper.text),
        { accent: paper.main },
      ),
      text(
        at([1250, 110, 560, 250], [120, 1360, 430, 250]),
        t('starters.lunch.offer'),
        bold('bitter', 100, main.text),
        { align, line_height: 1.05 },
      ),
      text(
        at([1250, 900, 560, 80], [120, 1630, 420, 130]),
        t('starters.lunch.terms'),
        regular('inter', 42, main.text),
        { align },
      ),
      text(
        at([1664, 435, 132, 90], [831, 1347, 128, 86]),
        t('starters.lunch.price').replace(' ', '\u00a0'),
        bold('oswald', 76, accent.text),
        { align: 'center' },
      ),
    ];
  },
};

export const bistro: Starter = {
  trade: 'food',
  colours: ['#2f6f62', '#d9b772'],
  compose(brief) {
    const { t, at, dark } = brief;
    return [
      dark.fill,
      figure('rectangle', at([40, 40, 1840, 1000], [40, 40, 1000, 1840]), null, {
        border_colour: dark.accent,
        border_width: 3,
      }),
      drawing('leaves', at([210, 110, 270, 270], [70, 80, 170, 170]), dark.art, { rotation: -50 }),
      drawing('leaves', at([1440, 110, 270, 270], [840, 80, 170, 170]), dark.art, { rotation: 50 }),
      logo(brief, at([700, 85, 520, 110], [290, 100, 500, 110]), dark, 'center'),
      text(
        at([510, 205, 900, 170], [120, 255, 840, 150]),
        t('starters.bistro.title'),
        regular('playfair-display', 120, dark.text),
        { align: 'center', italic: true },
      ),
      menu(
        brief,
        at([110, 390, 1700, 550], [110, 405, 860, 1375]),
        t('starters.bistro.menu'),
        regular('lora', 48, dark.text),
        { style: 'classic', columns: at(3, 1), accent: dark.accent, heading_font: 'playfair-display' },
      ),
      text(
        at([200, 945, 1520, 60], [110, 1785, 860, 60]),
        t('starters.bistro.line'),
        regular('lora', 34, dark.accent),
        { align: 'center', italic: true },
      ),
    ];
  },
};
