import { bold, clock, drawing, figure, logo, piece, regular, text, texture, timetable } from './pieces.ts';
import type { Starter } from './starter.ts';

export const classes: Starter = {
  trade: 'gyms',
  colours: ['#4a5568', '#c8f531'],
  compose(brief) {
    const { t, at, dark } = brief;
    return [
      dark.fill,
      texture('stripes', at([0, 0, 760, 1080], [0, 0, 1080, 700]), dark),
      figure('rectangle', at([760, 0, 12, 1080], [0, 700, 1080, 12]), dark.accent),
      drawing('barbell', at([150, 610, 440, 440], [640, 260, 390, 390]), [dark.art[1], dark.art[0]]),
      logo(brief, at([90, 70, 560, 120], [80, 70, 520, 120]), dark),
      text(at([90, 230, 600, 370], [80, 270, 530, 360]), t('starters.classes.title'), bold('oswald', 160, dark.text), {
        line_height: 1.05,
      }),
      clock(brief, at([1420, 70, 400, 100], [640, 80, 360, 100]), regular('oswald', 76, dark.accent), { align: 'end' }),
      timetable(
        at([870, 170, 950, 870], [80, 760, 920, 1110]),
        t('starters.classes.menu'),
        regular('oswald', at(60, 68), dark.text),
        { accent: dark.accent },
      ),
    ];
  },
};

export const join: Starter = {
  trade: 'gyms',
  colours: ['#ff6a1f', '#ffe14d'],
  compose(brief) {
    const { t, at, main, dark } = brief;
    return [
      main.fill,
      texture('stripes', at([0, 0, 1920, 1080], [0, 0, 1080, 1920]), main),
      figure('ellipse', at([1160, 190, 700, 700], [190, 1160, 700, 700]), dark.fill),
      drawing('kettlebell', at([1260, 270, 500, 500], [290, 1240, 500, 500]), dark.art),
      logo(brief, at([100, 70, 560, 120], [80, 80, 560, 120]), main),
      text(at([100, 220, 1020, 450], [80, 250, 920, 450]), t('starters.join.title'), bold('oswald', 190, main.text), {
        line_height: 1.16,
      }),
      text(at([100, 690, 980, 150], [80, 720, 920, 210]), t('starters.join.line'), bold('montserrat', 52, main.text)),
      piece('text', at([100, 880, 640, 110], [80, 970, 640, 110]), {
        text: t('starters.join.action'),
        ...bold('oswald', 52, dark.text),
        background: dark.fill,
        radius: 55,
        padding: 40,
      }),
    ];
  },
};
