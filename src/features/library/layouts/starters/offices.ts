import { bold, clock, drawing, figure, logo, piece, playlist, regular, text, weather } from './pieces.ts';
import type { Place, Starter } from './starter.ts';

export const welcome: Starter = {
  trade: 'offices',
  colours: ['#2148c0', '#ffb547'],
  compose(brief) {
    const { t, at, dark, white } = brief;
    return [
      dark.fill,
      drawing('tiles', at([1272, 0, 648, 1080], [0, 0, 1080, 648]), white.art),
      logo(brief, at([100, 80, 560, 120], [80, 730, 560, 120]), dark),
      text(
        at([100, 270, 1080, 350], [80, 920, 920, 340]),
        t('starters.welcome.title'),
        bold('montserrat', 150, dark.text),
        { line_height: 1.05 },
      ),
      text(
        at([100, 640, 1000, 150], [80, 1280, 920, 210]),
        t('starters.welcome.line'),
        regular('inter', 50, dark.text),
        { valign: 'start', line_height: 1.35 },
      ),
      clock(brief, at([100, 850, 560, 100], [80, 1680, 480, 100]), bold('montserrat', 84, dark.accent)),
      clock(brief, at([100, 950, 560, 56], [80, 1780, 480, 56]), regular('inter', 38, dark.text), { format: 'date' }),
      weather(brief, at([700, 840, 480, 180], [580, 1670, 420, 180]), regular('inter', 52, dark.text), {
        days: 0,
        align: 'end',
      }),
    ];
  },
};

export const news: Starter = {
  trade: 'offices',
  colours: ['#0f6fa8', '#ffcf70'],
  compose(brief) {
    const { t, at, main, paper, white } = brief;
    const slot: Place = at([60, 200, 1280, 720], [60, 420, 960, 800]);
    const side: Place = at([1380, 200, 480, 720], [60, 1260, 960, 480]);
    return [
      white.fill,
      drawing('skyline', slot, paper.art, { background: paper.tint, radius: 28 }),
      playlist(slot, { radius: 28 }),
      figure('rectangle', side, paper.fill, { radius: 28 }),
      drawing('waves', at([1380, 830, 480, 90], [60, 1660, 960, 80]), paper.art, { radius: 28 }),
      logo(brief, at([1380, 45, 480, 115], [60, 70, 560, 120]), white, at('end', 'start')),
      text(
        at([60, 40, 1280, 125], [60, 230, 960, 150]),
        t('starters.news.title'),
        bold('inter', at(88, 76), white.text),
      ),
      clock(brief, at([1410, 250, 420, 140], [100, 1400, 420, 140]), bold('inter', 120, paper.main), {
        align: 'center',
      }),
      clock(brief, at([1410, 390, 420, 60], [100, 1540, 420, 60]), regular('inter', 36, paper.text), {
        format: 'date',
        align: 'center',
      }),
      weather(brief, at([1410, 470, 420, 350], [560, 1285, 420, 365]), regular('inter', 62, paper.text), { days: 3 }),
      piece('ticker', at([0, 970, 1920, 110], [0, 1790, 1080, 130]), {
        text: t('starters.news.ticker'),
        ...regular('inter', 52, main.text),
        background: main.fill,
      }),
    ];
  },
};
