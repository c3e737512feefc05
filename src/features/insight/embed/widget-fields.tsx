import type { Signal } from '@preact/signals';
import type { ReactElement } from 'react';
import { LANGUAGE_NAMES, LANGUAGES } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { TextKey } from '#contract/texts.ts';
import { devicesSection } from '#features/fleet/index.ts';
import { useText } from '#features/kit/host/host.ts';
import { Card } from '#ui/card.tsx';
import { Checkbox, ChoiceGroup } from '#ui/checkbox.tsx';
import { hint } from '#ui/field.css.ts';
import { Field } from '#ui/field.tsx';
import { pair } from '#ui/layout.css.ts';
import { Select } from '#ui/select.tsx';
import { type Choice, isList, needsLogin, THEMES, WIDGETS } from './choice.ts';
import * as css from './embed.css.ts';

interface Part {
  id: string;
  label: TextKey;
}

const COLUMNS: Part[] = devicesSection.columns.filter(({ required }) => !required);
const CARDS: Part[] = [
  { id: 'attention', label: 'dashboard.attention.title' },
  { id: 'devices', label: 'dashboard.devices.title' },
  { id: 'licenses', label: 'dashboard.licenses.title' },
  { id: 'takeover', label: 'dashboard.takeover.title' },
  ...(['contact', 'help', 'social', 'downloads', 'releases', 'news'] as const).map(
    (id): Part => ({ id, label: `dashboard.${id}` }),
  ),
];

interface PartsProps {
  kind: 'columns' | 'cards';
  parts: Part[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

function Parts({ kind, parts, chosen, onChange }: PartsProps): ReactElement {
  const t = useText();
  const toggle = (toggled: string): void =>
    onChange(parts.map(({ id }) => id).filter((id) => chosen.includes(id) !== (id === toggled)));
  return (
    <ChoiceGroup label={t(`embed.widget.${kind}.label`)}>
      <div className={css.ticks}>
        {parts.map(({ id, label }) => (
          <Checkbox key={id} checked={chosen.includes(id)} onChange={() => toggle(id)}>
            {t(label)}
          </Checkbox>
        ))}
      </div>
      <p className={hint}>{t(`embed.widget.${kind}.hint`)}</p>
    </ChoiceGroup>
  );
}

export function WidgetFields({ choice }: { choice: Signal<Choice> }): ReactElement {
  const t = useText();
  const { widget, lang, theme, withLogin, filter, search, columns, readonly, cards } = choice.value;
  const asPage = { value: '', label: t('embed.widget.as_page') };

  function choose(change: Partial<Choice>): void {
    choice.value = { ...choice.value, ...change };
  }

  return (
    <Card title={t('embed.widget.title')}>
      <Select
        label={t('embed.widget.label')}
        hint={t(`embed.widgets.${widget}.text`)}
        value={widget}
        options={WIDGETS.map((value) => ({ value, label: t(`embed.widgets.${value}.name`) }))}
        onChange={(event) => choose({ widget: event.currentTarget.value as Choice['widget'], filter: '', search: '' })}
      />
      <div className={pair}>
        <Select
          label={t('shell.language')}
          value={lang}
          options={[asPage, ...LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))]}
          onChange={(event) => choose({ lang: event.currentTarget.value as Choice['lang'] })}
        />
        <Select
          label={t('embed.widget.theme')}
          value={theme}
          options={[asPage, ...THEMES.map((value) => ({ value, label: t(`embed.widget.themes.${value}`) }))]}
          onChange={(event) => choose({ theme: event.currentTarget.value as Choice['theme'] })}
        />
      </div>
      {isList(widget) && (
        <>
          <Field
            label={t('embed.widget.filter')}
            hint={t(widget === 'devices' ? 'embed.widget.filter_hint' : 'embed.widget.name_filter_hint')}
            value={filter}
            maxLength={LIMITS.filterLength}
            spellcheck={false}
            onInput={(event) => choose({ filter: event.currentTarget.value })}
          />
          <Field
            label={t('embed.widget.search')}
            value={search}
            onInput={(event) => choose({ search: event.currentTarget.value })}
          />
          {widget === 'devices' && (
            <Parts kind="columns" parts={COLUMNS} chosen={columns} onChange={(ids) => choose({ columns: ids })} />
          )}
          <Checkbox checked={readonly} onChange={() => choose({ readonly: !readonly })}>
            {t('embed.widget.readonly')}
          </Checkbox>
        </>
      )}
      {widget === 'dashboard' && (
        <Parts kind="cards" parts={CARDS} chosen={cards} onChange={(ids) => choose({ cards: ids })} />
      )}
      {needsLogin(widget) && (
        <Checkbox checked={withLogin} onChange={() => choose({ withLogin: !withLogin })}>
          {t('embed.widget.with_login')}
        </Checkbox>
      )}
    </Card>
  );
}
