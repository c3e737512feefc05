import { HOUR, SECOND } from '#contract/constants.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import type { ZoneView } from '#stage/context.ts';
import { addTextBlock, element } from '#stage/elements.ts';
import { fitText } from '#stage/fit-text.ts';
import { keepFitted } from '#stage/fitting.ts';
import * as css from '#stage/stage.css.ts';

const TIME = { hour: 'numeric', minute: '2-digit' } as const;
const DATE = { weekday: 'long', day: 'numeric', month: 'long' } as const;
const LINES: Record<ZoneOf<'clock'>['format'], Partial<Record<'time' | 'date', Intl.DateTimeFormatOptions>>> = {
  time: { time: TIME },
  time_seconds: { time: { ...TIME, second: '2-digit' } },
  date: { date: DATE },
  date_time: { time: TIME, date: DATE },
};

/** The widest that a time can be in this line's font, by day or by night. */
function widestReading(line: HTMLElement, format: Intl.DateTimeFormat): string {
  const readings = [0, 12 * HOUR].flatMap((instant) =>
    [...'0123456789'].map((digit) => format.format(instant).replace(/\d+/g, digit + digit)),
  );
  const samples = readings.map((reading) => {
    const sample = line.appendChild(element('div', css.sample));
    sample.textContent = reading;
    return sample;
  });
  const widths = samples.map(({ offsetWidth }) => offsetWidth);
  return readings[widths.indexOf(Math.max(...widths))] as string;
}

export const view: ZoneView<'clock'> = {
  mount(box, zone, scene) {
    const words = addTextBlock(box, zone);
    const lines = words.appendChild(document.createElement('div'));
    const time = lines.appendChild(element('span', css.unbroken));
    const date = lines.appendChild(document.createTextNode(''));
    let formats: Partial<Record<'time' | 'date', Intl.DateTimeFormat>> = {};
    let formatsFor: string | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    /** For the widest time and not the present one, so that the size stays as the digits change. */
    function fit(): void {
      const reading = time.textContent;
      if (formats.time) time.textContent = widestReading(time, formats.time);
      fitText(words, zone);
      time.textContent = reading;
    }

    function tick(): void {
      const now = scene.context.now();
      const reading = formats.time?.format(now) ?? '';
      const day = formats.date ? (reading && '\n') + formats.date.format(now) : '';
      if (time.textContent !== reading) time.textContent = reading;
      if (date.data !== day) {
        date.data = day;
        fit();
      }
      clearTimeout(timer);
      if (!scene.context.still) timer = setTimeout(tick, SECOND - (now % SECOND));
    }

    function update(): void {
      const { language, timezone: timeZone } = scene.context;
      const hourCycle = zone.hour12 ? 'h12' : 'h23';
      const formatOf = (line?: Intl.DateTimeFormatOptions): Intl.DateTimeFormat | undefined =>
        line && new Intl.DateTimeFormat(language, { ...line, timeZone, hourCycle });
      formats = { time: formatOf(LINES[zone.format].time), date: formatOf(LINES[zone.format].date) };
      tick();
      if (formatsFor !== language) fit();
      formatsFor = language;
    }

    update();
    const stopFitting = keepFitted(box, fit);
    return {
      update,
      stop() {
        stopFitting();
        clearTimeout(timer);
      },
    };
  },
};
