import { type ReactElement, useEffect, useRef } from 'react';
import { MENU_ZONE_LIMITS } from '#contract/limits.ts';
import { guessColumns, type Table } from '#domain/menu-columns.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { useOffered } from '#features/kit/host/use-offered.ts';
import { pair } from '#features/kit/zones/controls.css.ts';
import { MatchValueField } from '#features/kit/zones/match-value-field.tsx';
import type { SettingsProps } from '#features/kit/zones/zone-editor.ts';
import { Alert } from '#ui/alert.tsx';
import { Select } from '#ui/select.tsx';
import type { MenuZone } from '../schema.ts';
import { fedSections, tableOf } from '../table.ts';

type Props = SettingsProps<MenuZone>;

function Columns({ zone, table, onChange }: Props & { table: Table }): ReactElement {
  const t = useText();
  const chosen = zone.table_columns ?? guessColumns(table);
  const { prices, ...others } = chosen;
  const gone = [...Object.values(others), ...prices, zone.match_column].find(
    (name) => name && !table.columns.includes(name),
  );
  // Which rows a device's field picks is not known here.
  const isByDevice = zone.match_column !== '' && zone.match_value.includes('{device.');
  const count = fedSections(table, zone).flatMap(({ items }) => items).length;

  function choice(
    label: string,
    value: string,
    choose: (name: string) => void,
    none = t('menu.table.none'),
  ): ReactElement {
    const names = [...new Set([...table.columns, value])].filter(Boolean);
    return (
      <Select
        key={label}
        label={label}
        value={value}
        options={[{ value: '', label: none }, ...names.map((name) => ({ value: name, label: name }))]}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      />
    );
  }
  const part = (name: keyof typeof others): ReactElement =>
    choice(t(`menu.parts.${name}`), chosen[name], (column) =>
      onChange({ table_columns: { ...chosen, [name]: column } }),
    );
  const offered = [...prices, ''].slice(0, MENU_ZONE_LIMITS.prices);

  return (
    <>
      <div className={pair}>
        {(['name', 'section', 'description', 'sold_out'] as const).map(part)}
        {offered.map((price, place) =>
          choice(t('menu.parts.price', { number: place + 1 }), price, (column) =>
            onChange({ table_columns: { ...chosen, prices: offered.with(place, column).filter(Boolean) } }),
          ),
        )}
      </div>
      {choice(
        t('menu.table.match'),
        zone.match_column,
        (match_column) => onChange({ match_column }),
        t('menu.table.all'),
      )}
      {zone.match_column && (
        <MatchValueField
          label={t('menu.table.value', { name: zone.match_column })}
          hint={t('menu.table.value_hint')}
          value={zone.match_value}
          onChange={onChange}
        />
      )}
      {gone && <Alert tone="warning">{t('menu.table.column_gone', { name: gone })}</Alert>}
      {!gone && !isByDevice && count === 0 && <Alert tone="warning">{t('menu.table.no_rows')}</Alert>}
      {count > MENU_ZONE_LIMITS.items && (
        <Alert tone="warning">{t('menu.table.cut_short', { max: MENU_ZONE_LIMITS.items })}</Alert>
      )}
    </>
  );
}

/** The table that feeds a menu, and which of its columns is what. */
export function TableSettings(props: Props): ReactElement {
  const { zone, preview, onChange } = props;
  const t = useText();
  const isOffered = useOffered()('dynamic_data');
  const mayView = useHost().client.session.can('view_dynamic_data');
  const table = tableOf(zone, preview?.sources);

  // The guess is stored once the chosen table has arrived, so that it follows a rename. Undo takes back both as one.
  const choosing = useRef<object | undefined>(undefined);
  useEffect(() => {
    if (!table || !choosing.current) return;
    if (table.columns.length > 0) onChange({ table_columns: guessColumns(table) }, choosing.current);
    choosing.current = undefined;
  }, [table]);

  function choose(table_id: number | null): void {
    if (table_id === zone.table_id) return;
    choosing.current = {};
    onChange({ table_id, table_columns: null, match_column: '' }, choosing.current);
  }

  if (!isOffered) return <Alert tone="warning">{t('menu.table.plugin_off')}</Alert>;
  if (!mayView) return <Alert tone="info">{t('menu.table.not_permitted')}</Alert>;
  return (
    <>
      <props.ItemField
        section="dynamic_data"
        label={t('content.dynamic_data.single')}
        value={zone.table_id}
        onChange={choose}
      />
      {table && <Columns {...props} table={table} />}
    </>
  );
}
