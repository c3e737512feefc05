import { bold, clock, countdown, drawing, figure, logo, piece, regular, text, timetable, weather } from './pieces.ts';
import type { Starter } from './starter.ts';

export const school: Starter = {
  trade: 'schools',
  colours: ['#2563c9', '#ffc233'],
  compose(brief) {
    const { t, at, accent, paper, white } = brief;
    return [
      paper.fill,
      drawing('bunting', at([0, 0, 1920, 140], [0, 0, 1080, 130]), paper.art),
      figure('rectangle', at([100, 320, 1120, 600], [80, 520, 920, 780]), white.fill, {
        radius: 40,
        border_colour: paper.art[1],
        border_width: 6,
      }),
      drawing('books', at([1370, 530, 400, 400], [620, 1350, 390, 390]), paper.art),
      logo(brief, at([1320, 175, 500, 115], [80, 180, 560, 120]), paper, at('center', 'start')),
      text(at([100, 160, 1120, 145], [80, 330, 920, 160]), t('starters.school.title'), bold('nunito', 116, paper.main)),
      timetable(
        at([160, 330, 1000, 580], [130, 540, 820, 740]),
        t('starters.school.menu'),
        bold('nunito', 52, white.text),
        { accent: white.main },
      ),
      clock(brief, at([1320, 325, 500, 130], [80, 1450, 500, 140]), bold('nunito', 112, paper.text), {
        align: at('center', 'start'),
      }),
      clock(brief, at([1320, 455, 500, 60], [80, 1590, 500, 60]), regular('nunito', 42, paper.text), {
        format: 'date',
        align: at('center', 'start'),
      }),
      piece('ticker', at([0, 970, 1920, 110], [0, 1790, 1080, 130]), {
        text: t('starters.school.ticker'),
        ...bold('nunito', 54, accent.text),
        background: accent.fill,
      }),
    ];
  },
};

export const holidays: Starter = {
  trade: 'schools',
  colours: ['#1e8a5a', '#ffbe2e'],
  compose(brief) {
    const { t, at, paper } = brief;
    const align = at('start', 'center');
    return [
      paper.fill,
      drawing('hills', at([0, 680, 1920, 400], [0, 1400, 1080, 520]), paper.art),
      drawing('paper_plane', at([1560, 70, 260, 260], [90, 1230, 240, 240]), paper.art),
      logo(brief, at([100, 60, 560, 120], [260, 80, 560, 120]), paper, align),
      text(
        at([100, 240, 1100, 300], [80, 250, 920, 320]),
        t('starters.holidays.title'),
        bold('nunito', 140, paper.text),
        { align, valign: at('end', 'center'), line_height: 1 },
      ),
      text(
        at([100, 550, 1100, 110], [80, 580, 920, 110]),
        t('starters.holidays.line'),
        bold('caveat', 84, paper.main),
        { align },
      ),
      countdown(at([1240, 330, 520, 350], [190, 720, 700, 490]), bold('nunito', at(300, 400), paper.text), {
        precision: 'days',
        time: '13:00',
        end_text: t('starters.holidays.ended'),
      }),
      weather(brief, at([760, 50, 440, 150], [580, 1240, 420, 155]), regular('nunito', 46, paper.text), {
        days: 0,
        align: 'end',
      }),
    ];
  },
};
