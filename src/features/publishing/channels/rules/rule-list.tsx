import { ArrowDown, ArrowUp, Pencil, Plus, Trash2 } from 'lucide';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { Override, Schedule } from '#contract/schemas/schedule.ts';
import type { Claim } from '#domain/timeline.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Button, IconButton } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { muted, strong, visuallyHidden } from '#ui/layout.css.ts';
import { type Layouts, Showing } from '../layouts.tsx';
import type { RuleList as List, Planner } from '../planner.ts';
import { nameOf } from './named.ts';
import * as css from './rules.css.ts';
import { overrideSummary, scheduleSummary } from './summary.ts';
import { Unbroken } from './unbroken.tsx';

function showingOf(rule: Schedule | Override): Pick<Claim, 'layout_id' | 'screen'> {
  return 'schedule_name' in rule
    ? { layout_id: rule.schedule_layout_id, screen: rule.schedule_screen }
    : { layout_id: rule.override_layout_id, screen: rule.override_screen };
}

interface Props {
  list: List;
  planner: Planner;
  layouts: Layouts;
}

export function RuleList({ list, planner, layouts }: Props): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const rules: (Schedule | Override)[] = planner.rules.value[list];
  const [announcement, announce] = useState('');
  const ref = useRef<HTMLDivElement>(null);

  // A button loses the focus when its row is moved or removed. The first of these that is there takes it.
  const focusNext = useRef<string[]>([]);
  useLayoutEffect(() => {
    const wanted = focusNext.current.splice(0);
    const buttons = wanted.map((name) => ref.current?.querySelector<HTMLElement>(`[name="${name}"]:enabled`));
    buttons.find(Boolean)?.focus();
  }, [rules]);

  function move(rule: Schedule | Override, from: number, step: 1 | -1): void {
    focusNext.current = [`${rule.id} ${step}`, `${rule.id} ${-step}`];
    planner.move(list, from, from + step);
    announce(t('channels.rule.moved', { name: nameOf(rule), place: from + step + 1, total: rules.length }));
  }

  function remove(place: number): void {
    focusNext.current = [`${rules[place + 1]?.id} edit`, 'add'];
    planner.remove(list, place);
  }

  function entry(rule: Schedule | Override, place: number): ReactElement {
    const name = nameOf(rule);
    return (
      <li key={rule.id} className={css.entry}>
        <div className={css.about}>
          <div className={css.heading}>
            <span className={strong}>{name}</span>
            <Showing {...showingOf(rule)} layouts={layouts} />
          </div>
          <p className={muted}>
            <Unbroken text={'schedule_name' in rule ? scheduleSummary(t, language, rule) : overrideSummary(t, rule)} />
          </p>
        </div>
        <div className={css.buttons}>
          {rules.length > 1 &&
            ([-1, 1] as const).map((step) => (
              <IconButton
                key={step}
                name={`${rule.id} ${step}`}
                icon={step < 0 ? ArrowUp : ArrowDown}
                label={t(step < 0 ? 'channels.rule.up' : 'channels.rule.down', { name })}
                disabled={!rules[place + step]}
                onClick={() => move(rule, place, step)}
              />
            ))}
          <IconButton
            name={`${rule.id} edit`}
            icon={Pencil}
            label={t('channels.rule.edit', { name })}
            onClick={() => planner.edit(rule)}
          />
          <IconButton icon={Trash2} label={t('channels.rule.remove', { name })} onClick={() => remove(place)} />
        </div>
      </li>
    );
  }

  const full = rules.length >= LIMITS.rulesPerChannel;
  const note = full ? 'channels.rule.full' : rules.length > 1 ? 'channels.rule.order' : undefined;
  return (
    <div ref={ref}>
      <Card
        title={t(`channels.${list}.title`)}
        text={t(note ?? `channels.${list}.text`, { max: LIMITS.rulesPerChannel })}
        action={
          <Button name="add" icon={Plus} disabled={full} onClick={() => planner.add(list)}>
            {t(`channels.${list}.add`)}
          </Button>
        }
      >
        {rules.length > 0 && <ol className={css.list}>{rules.map(entry)}</ol>}
      </Card>
      <p className={visuallyHidden} role="status">
        {announcement}
      </p>
    </div>
  );
}
