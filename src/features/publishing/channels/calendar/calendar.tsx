import { ChevronLeft, ChevronRight, Pencil, Plus } from 'lucide';
import { type ReactElement, useRef } from 'react';
import { DAY } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Button, IconButton } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { row } from '#ui/layout.css.ts';
import { useSize } from '#ui/use-size.ts';
import { footer, group, small } from '../channels.css.ts';
import { type Layouts, Showing } from '../layouts.tsx';
import type { Planner } from '../planner.ts';
import * as css from './calendar.css.ts';
import { DayList } from './day-list.tsx';
import { type Day, dateFormat, holds, timeOf } from './week.ts';
import { WeekGrid } from './week-grid.tsx';
import { shiftText } from './wording.ts';

const GRID_WIDTH = 480;

interface Props {
  planner: Planner;
  layouts: Layouts;
}

function Paging({ planner }: Pick<Props, 'planner'>): ReactElement {
  const t = useText();
  const turn = (weeks: number): void => planner.pick(planner.reading.value + weeks * 7 * DAY);
  return (
    <div className={css.paging}>
      <IconButton icon={ChevronLeft} label={t('channels.calendar.previous')} onClick={() => turn(-1)} />
      <Button onClick={() => planner.pick(undefined)}>{t('channels.calendar.today')}</Button>
      <IconButton icon={ChevronRight} label={t('channels.calendar.next')} onClick={() => turn(1)} />
    </div>
  );
}

export function Calendar({ planner, layouts }: Props): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const ref = useRef<HTMLDivElement>(null);
  const View = (useSize(ref, 'clientWidth') ?? GRID_WIDTH) < GRID_WIDTH ? DayList : WeekGrid;

  const [week, reading] = [planner.week.value, planner.reading.value];
  const monday = (week[0] as Day).midnight;
  const weekday = dateFormat(language, { weekday: 'long' });
  const blocks = week.flatMap((day) => day.blocks);
  const legend = new Map(blocks.map((block) => [block.screen === 'off' ? 'off' : `${block.layout_id}`, block]));
  const current = blocks.find((block) => holds(block, reading));
  const rule = current && planner.ruleOf(current);

  return (
    <Card
      title={t('channels.calendar.title')}
      text={`${dateOf(monday)} – ${dateOf(monday + 6 * DAY)} · ${planner.timezone.value}`}
      action={<Paging planner={planner} />}
    >
      <div ref={ref} className={group} part="calendar">
        <View planner={planner} layouts={layouts} />
        <ul className={css.legend} aria-label={t('channels.calendar.legend')}>
          {[...legend].map(([key, { layout_id, screen }]) => (
            <li key={key}>
              <Showing layout_id={layout_id} screen={screen} layouts={layouts} />
            </li>
          ))}
        </ul>
        {week
          .filter(({ shift }) => shift !== 0)
          .map((day) => (
            <p key={day.midnight} className={small}>
              {shiftText(t, weekday.format(day.midnight), day)}
            </p>
          ))}
      </div>
      <div className={footer}>
        <div>
          <p className={css.chosen}>{`${weekday.format(reading)}, ${timeOf(reading)}`}</p>
          {current && <p className={small}>{layouts.lookOf(current).label}</p>}
        </div>
        <div className={row}>
          {rule && (
            <Button icon={Pencil} onClick={() => planner.edit(rule)}>
              {t(current.source === 'schedule' ? 'channels.schedules.edit' : 'channels.overrides.edit')}
            </Button>
          )}
          <Button
            icon={Plus}
            disabled={planner.rules.value.schedules.length >= LIMITS.rulesPerChannel}
            onClick={() => planner.add('schedules')}
          >
            {t('channels.calendar.add_here')}
          </Button>
        </div>
      </div>
    </Card>
  );
}
