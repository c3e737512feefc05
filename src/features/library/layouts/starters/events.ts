import { bold, countdown, drawing, logo, regular, text, texture, timetable } from './pieces.ts';
import type { Starter } from './starter.ts';

export const opening: Starter = {
  trade: 'events',
  colours: ['#8a3ffc', '#ffcb57'],
  compose(brief) {
    const { t, at, dark } = brief;
    return [
      dark.fill,
      texture('rays', at([0, 0, 1920, 1080], [0, 0, 1080, 1920]), dark),
      drawing('confetti', at([0, 0, 330, 1080], [0, 0, 1080, 260]), dark.art),
      drawing('confetti', at([1590, 0, 330, 1080], [0, 1560, 1080, 360]), dark.art),
      drawing('balloons', at([10, 700, 380, 380], [20, 1500, 420, 420]), dark.art),
      drawing('balloons', at([1530, 700, 380, 380], [640, 1500, 420, 420]), [dark.art[1], dark.art[0]]),
      logo(brief, at([680, 90, 560, 120], [260, 290, 560, 120]), dark, 'center'),
      text(
        at([350, 250, 1220, 220], [80, 430, 920, 350]),
        t('starters.opening.title'),
        bold('playfair-display', 144, dark.accent),
        { align: 'center', line_height: 1.05 },
      ),
      countdown(at([400, 500, 1120, 280], [200, 800, 680, 510]), bold('montserrat', 180, dark.text), {
        time: '18:00',
        end_text: t('starters.opening.ended'),
      }),
      text(
        at([460, 820, 1000, 150], [100, 1345, 880, 140]),
        t('starters.opening.line'),
        regular('montserrat', 50, dark.text),
        { align: 'center' },
      ),
    ];
  },
};

export const concert: Starter = {
  trade: 'events',
  colours: ['#e0356b', '#5ee0d0'],
  compose(brief) {
    const { t, at, main, dark } = brief;
    return [
      dark.fill,
      texture('rays', at([1120, 0, 800, 1080], [0, 0, 1080, 760]), main, { background: main.fill }),
      drawing('record', at([1170, 190, 700, 700], [210, 50, 660, 660]), [main.fill, main.art[1]], { rotation: -25 }),
      logo(brief, at([100, 70, 560, 120], [80, 820, 560, 110]), dark),
      text(at([100, 210, 940, 180], [80, 950, 920, 180]), t('starters.concert.title'), bold('bitter', 144, dark.text), {
        italic: true,
      }),
      timetable(
        at([100, 400, 920, 630], [80, 1140, 920, 730]),
        t('starters.concert.menu'),
        regular('montserrat', 52, dark.text),
        { accent: dark.accent },
      ),
    ];
  },
};
