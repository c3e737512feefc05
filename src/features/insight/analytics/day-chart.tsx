import { type PointerEvent, type ReactElement, useRef, useState } from 'react';
import { useSize } from '#ui/use-size.ts';
import * as css from './day-chart.css.ts';
import { useFormats } from './formats.ts';

const [HEIGHT, TOP, BOTTOM] = [184, 8, 160];
const [LETTER_WIDTH, DATE_WIDTH, WIDEST_BAR] = [7, 72, 28];

interface Props {
  label: string;
  shape: 'bars' | 'line';
  /** A day with no value leaves a gap. `text` is its figure in words. */
  days: { date: string; value: number | null; text: string }[];
  /** Ascending. The first and the last bound the chart. */
  ticks: number[];
  tickText(value: number): string;
}

/** One figure for each day. An unseen slider lies on it, by which keyboards and screen readers step through the days. */
export function DayChart({ label, shape, days, ticks, tickText }: Props): ReactElement {
  const formats = useFormats();
  const ref = useRef<HTMLDivElement>(null);
  const width = useSize(ref, 'clientWidth') ?? 0;
  const [chosenDate, choose] = useState<string>();
  const found = days.findIndex(({ date }) => date === chosenDate);
  const chosen = found < 0 ? days.length - 1 : found;
  const { date, text } = days[chosen] as Props['days'][number];

  const [least = 0, most = 1] = [ticks[0], ticks.at(-1)];
  const left = 10 + LETTER_WIDTH * Math.max(...ticks.map((tick) => tickText(tick).length));
  const step = Math.max(1, width - left) / days.length;
  const bar = Math.min(WIDEST_BAR, step * 0.7);
  const x = (index: number): number => left + step * (index + 0.5);
  const y = (value: number): number => BOTTOM - ((BOTTOM - TOP) * (value - least)) / (most - least);
  const isGap = (index: number): boolean => (days[index]?.value ?? null) === null;
  const isDated = (index: number): boolean =>
    index % Math.ceil(DATE_WIDTH / step) === 0 && x(index) + DATE_WIDTH / 3 <= width;
  const line = days.map(({ value }, index) =>
    value === null ? '' : `${isGap(index - 1) ? 'M' : 'L'}${x(index)} ${y(value)}`,
  );

  function point({ clientX, currentTarget }: PointerEvent<HTMLDivElement>): void {
    const index = Math.floor((clientX - currentTarget.getBoundingClientRect().left - left) / step);
    choose(days[Math.max(0, index)]?.date);
  }

  function mark(value: number, index: number): ReactElement | undefined {
    if (shape === 'line') {
      const dotted = step > 12 || index === chosen || (isGap(index - 1) && isGap(index + 1));
      return dotted ? <circle cx={x(index)} cy={y(value)} r={index === chosen ? 4 : 2.5} /> : undefined;
    }
    const height = value > 0 ? Math.max(1, BOTTOM - y(value)) : 0;
    return <rect x={x(index) - bar / 2} y={BOTTOM - height} width={bar} height={height} rx={Math.min(2, bar / 4)} />;
  }

  return (
    <div className={css.chart} part="chart">
      <p className={css.readout} aria-hidden="true">
        {formats.day(date)}
        <span className={css.figure}>{text}</span>
      </p>
      <div ref={ref} className={css.plot} onPointerMove={point} onPointerDown={point}>
        <svg className={css.drawing} height={HEIGHT} aria-hidden="true">
          <rect className={css.band} x={x(chosen) - step / 2} y={TOP} width={step} height={BOTTOM - TOP} />
          {ticks.map((tick) => (
            <g key={tick}>
              <line className={css.rule} x1={left} x2="100%" y1={y(tick)} y2={y(tick)} />
              <text className={css.axis} x={left - 8} y={y(tick) + 4} text-anchor="end">
                {tickText(tick)}
              </text>
            </g>
          ))}
          {shape === 'line' && <path className={css.line} d={line.join('')} />}
          {days.map((day, index) => (
            <g key={day.date} className={shape === 'bars' && index !== chosen ? css.quietMark : css.mark}>
              {day.value !== null && mark(day.value, index)}
              {isDated(index) && (
                <text className={css.axis} x={x(index)} y={HEIGHT - 4} text-anchor="middle">
                  {day.date.slice(5)}
                </text>
              )}
            </g>
          ))}
        </svg>
        <input
          type="range"
          className={css.slider}
          aria-label={label}
          aria-valuetext={`${formats.day(date)}: ${text}`}
          min={0}
          max={days.length - 1}
          value={chosen}
          onInput={({ currentTarget }) => choose(days[currentTarget.valueAsNumber]?.date)}
        />
      </div>
    </div>
  );
}
