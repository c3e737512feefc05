import type { ReactElement } from 'react';
import { ROOT_FOLDER } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Campaign } from '#contract/schemas/campaign.ts';
import type { Folder, Tag, Targeting } from '#contract/schemas/section.ts';
import { printFilter } from '#domain/filter/print.ts';
import { DeviceChooser } from '#features/kit/choosers/device-chooser.tsx';
import { FolderPicker } from '#features/kit/folders/folder-picker.tsx';
import { foldersSource } from '#features/kit/folders/source.ts';
import { useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { TAGS } from '#features/kit/tags/source.ts';
import type { Editing } from '#features/library/index.ts';
import { Alert } from '#ui/alert.tsx';
import { Card } from '#ui/card.tsx';
import { Field } from '#ui/field.tsx';
import { muted, pair } from '#ui/layout.css.ts';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';

type Selection = NonNullable<Targeting['selection']>;

/** With no filter at all, a selection would leave out the folders below. */
const EVERY_DEVICE = 'id gt 0';

interface RuleProps {
  selection: Selection;
  onChange(change: Selection, gesture?: string): void;
}

function Rule({ selection: { folder = ROOT_FOLDER, filter = '', search }, onChange }: RuleProps): ReactElement {
  const t = useText();
  const tags = useWatched<{ resources: Tag[] }>(TAGS).data.value?.resources ?? [];
  const folders = useWatched<{ resources: Folder[] }>(foldersSource('devices')).data.value?.resources;
  const options = [
    { value: EVERY_DEVICE, label: t('campaigns.devices.any_tag') },
    ...tags.map(({ name }) => ({
      value: printFilter([{ test: { column: 'tags', operator: 'eq', values: [name] } }]),
      label: name,
    })),
  ];
  if (!options.some(({ value }) => value === filter))
    options.push({ value: filter, label: t('campaigns.devices.by_filter') });

  return (
    <>
      <p className={muted}>{t('campaigns.devices.later')}</p>
      {folder !== ROOT_FOLDER && folders?.every(({ id }) => id !== folder) && (
        <Alert tone="warning">{t('campaigns.devices.folder_gone')}</Alert>
      )}
      <div className={pair}>
        <FolderPicker
          label={t('campaigns.devices.folder')}
          section="devices"
          value={folder}
          onChange={(chosen) => onChange({ folder: chosen })}
        />
        <Select
          label={t('campaigns.devices.tag')}
          options={options}
          value={filter}
          onChange={({ currentTarget }) => onChange({ filter: currentTarget.value })}
        />
      </div>
      <Field
        label={t('table.filter')}
        hint={t('campaigns.devices.filter_hint')}
        maxLength={LIMITS.filterLength}
        spellcheck={false}
        value={filter === EVERY_DEVICE ? '' : filter}
        onInput={({ currentTarget: { value } }) => onChange({ filter: value.trim() ? value : EVERY_DEVICE }, 'filter')}
      />
      {search !== undefined && (
        <Field
          label={t('devices.search')}
          value={search}
          onInput={({ currentTarget }) => onChange({ search: currentTarget.value }, 'search')}
        />
      )}
    </>
  );
}

/** Devices one by one, or all that match a rule. */
export function DevicesCard({ draft }: Pick<Editing<Campaign>, 'draft'>): ReactElement {
  const t = useText();
  const { devices } = draft.value.value;
  const selection = devices?.selection;
  const everyMatch = (search?: string): Targeting => ({
    selection: { filter: EVERY_DEVICE, ...(search && { search }) },
  });

  return (
    <Card title={t('campaigns.devices.title')}>
      <Segmented
        label={t('campaigns.devices.title')}
        options={(['chosen', 'rule'] as const).map((value) => ({ value, label: t(`campaigns.devices.${value}`) }))}
        value={selection ? 'rule' : 'chosen'}
        onPress={(way) => draft.edit({ devices: way === 'rule' ? everyMatch() : null })}
      />
      {selection ? (
        <Rule
          selection={selection}
          onChange={(change, gesture) => draft.edit({ devices: { selection: { ...selection, ...change } } }, gesture)}
        />
      ) : (
        <DeviceChooser
          value={devices ?? undefined}
          onChange={(ticked) =>
            draft.edit({ devices: ticked?.selection ? everyMatch(ticked.selection.search) : (ticked ?? null) })
          }
        />
      )}
    </Card>
  );
}
