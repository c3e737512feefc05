import { Images, Pencil } from 'lucide';
import type { ReactElement } from 'react';
import { MENU_ZONE_LIMITS } from '#contract/limits.ts';
import { ColourField, NumberField } from '#features/kit/forms/typed-fields.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { pair } from '#features/kit/zones/controls.css.ts';
import { LetteringSettings } from '#features/kit/zones/controls.tsx';
import { bind, type SettingsProps } from '#features/kit/zones/zone-editor.ts';
import { Button } from '#ui/button.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';
import { CurrencyField } from './editor/currency-field.tsx';
import { TableSettings } from './editor/table-settings.tsx';
import type { MenuZone } from './schema.ts';
import { tableOf } from './table.ts';

const COLUMNS = Array.from({ length: MENU_ZONE_LIMITS.columns }, (_, index) => String(index + 1));

export function MenuSettings(props: SettingsProps<MenuZone>): ReactElement {
  const { zone, preview, onChange, onEditInPlace } = props;
  const t = useText();
  const { session } = useHost().client;
  const typed = zone.source === 'typed';
  return (
    <>
      {(!typed || session.can('view_dynamic_data')) && (
        <Segmented
          label={t('menu.source')}
          options={(['typed', 'table'] as const).map((value) => ({ value, label: t(`menu.sources.${value}`) }))}
          value={zone.source}
          // A table that stayed chosen would still be sent to the screens.
          onPress={(source) => onChange({ source, ...(source === 'typed' && { table_id: null }) })}
        />
      )}
      {!typed && <TableSettings {...props} />}
      {onEditInPlace && (typed || tableOf(zone, preview?.sources)) && (
        <Button icon={typed ? Pencil : Images} onClick={onEditInPlace}>
          {t(typed ? 'menu.edit' : 'menu.table.photos')}
        </Button>
      )}
      <Segmented
        label={t('menu.style')}
        options={(['list', 'cards', 'classic'] as const).map((value) => ({ value, label: t(`menu.styles.${value}`) }))}
        value={zone.style}
        onPress={(style) => onChange({ style })}
      />
      <CurrencyField {...bind(props, 'currency')} />
      <div className={pair}>
        <Select
          label={t('menu.columns')}
          options={[{ value: '0', label: t('menu.automatic') }, ...COLUMNS.map((value) => ({ value, label: value }))]}
          value={String(zone.columns)}
          onChange={({ currentTarget }) => onChange({ columns: Number(currentTarget.value) })}
        />
        <NumberField label={t('menu.seconds')} min={2} max={3600} {...bind(props, 'seconds')} />
        <props.FontField
          label={t('menu.heading_font')}
          value={zone.heading_font ?? zone.font}
          onChange={(font) => onChange({ heading_font: font === zone.font ? null : font })}
        />
        <ColourField
          label={t('menu.accent')}
          value={zone.accent}
          onChange={(accent, gesture) => accent && onChange({ accent }, gesture)}
        />
      </div>
      <LetteringSettings {...props} />
    </>
  );
}
