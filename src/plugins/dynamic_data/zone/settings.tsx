import type { ReactElement } from 'react';
import { LIMITS } from '#contract/limits.ts';
import { NumberField, WordsField } from '#features/kit/forms/typed-fields.tsx';
import { useText } from '#features/kit/host/host.ts';
import { MatchValueField } from '#features/kit/zones/match-value-field.tsx';
import { sourceOf } from '#features/kit/zones/plugin-item.tsx';
import type { SettingsProps } from '#features/kit/zones/zone-editor.ts';
import { Checkbox, ChoiceGroup } from '#ui/checkbox.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';
import type { Table } from '../schema.ts';
import type { DynamicDataZone } from './schema.ts';

export function DynamicDataSettings({ zone, preview, onChange }: SettingsProps<DynamicDataZone>): ReactElement {
  const source = sourceOf<Table>(zone, preview);
  const t = useText();
  const all = source?.columns ?? [];
  const shown = zone.columns.length > 0 ? zone.columns : all;

  function toggle(column: string): void {
    const columns = all.filter((one) => shown.includes(one) !== (one === column));
    onChange({ columns: columns.length === all.length ? [] : columns });
  }

  return (
    <>
      <Segmented
        label={t('dynamic_data.zone.view')}
        options={(['table', 'text'] as const).map((value) => ({ value, label: t(`dynamic_data.zone.${value}`) }))}
        value={zone.view}
        onPress={(view) => onChange({ view })}
      />
      {zone.view === 'table' ? (
        <ChoiceGroup label={t('dynamic_data.zone.shown')}>
          {all.map((column) => (
            <Checkbox key={column} checked={shown.includes(column)} onChange={() => toggle(column)}>
              {column}
            </Checkbox>
          ))}
          <Checkbox checked={zone.headings} onChange={() => onChange({ headings: !zone.headings })}>
            {t('dynamic_data.zone.headings')}
          </Checkbox>
        </ChoiceGroup>
      ) : (
        <WordsField
          label={t('dynamic_data.zone.template')}
          hint={t('dynamic_data.zone.template_hint', { names: all.map((column) => `{${column}}`).join(' ') })}
          max={LIMITS.zoneTextLength}
          value={zone.template}
          onChange={(template, gesture) => onChange({ template }, gesture)}
        />
      )}
      <Select
        label={t('dynamic_data.rows')}
        value={zone.match_column}
        options={[
          { value: '', label: t('dynamic_data.zone.all_rows') },
          ...[...new Set([...all, zone.match_column])]
            .filter(Boolean)
            .map((name) => ({ value: name, label: t('dynamic_data.zone.matching', { name }) })),
        ]}
        onChange={({ currentTarget }) => onChange({ match_column: currentTarget.value })}
      />
      {zone.match_column && <MatchValueField label={zone.match_column} value={zone.match_value} onChange={onChange} />}
      <NumberField
        label={t('dynamic_data.zone.seconds')}
        min={2}
        max={3600}
        value={zone.seconds}
        onChange={(seconds, gesture) => onChange({ seconds }, gesture)}
      />
    </>
  );
}
