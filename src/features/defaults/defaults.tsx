import { RotateCcw } from 'lucide';
import { type ReactElement, useState } from 'react';
import { ORIENTATIONS } from '#contract/constants.ts';
import type { DeviceDefaults } from '#contract/schemas/settings.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Checkbox, ChoiceGroup } from '#ui/checkbox.tsx';
import { pair, row } from '#ui/layout.css.ts';
import { Select } from '#ui/select.tsx';

import { checked, RulesEditor, TimersEditor } from '../device-editing/list-editors.tsx';
import { ChannelPicker, type Editor, VolumeSlider } from '../device-editing/pickers.tsx';
import { Form } from '../forms/form.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';
import { LeaveGuard } from '../forms/leave-guard.tsx';
import { LoadedPage } from '../forms/loaded-page.tsx';
import { SaveBar } from '../forms/save-bar.tsx';
import { showToast, useHost, useText } from '../host/host.ts';
import { useWatched } from '../host/use-watched.ts';
import { TagPicker } from '../tags/tag-picker.tsx';

type Change = Partial<DeviceDefaults>;

function Fields({ values, change }: { values: DeviceDefaults; change(fields: Change): void }): ReactElement {
  const { session } = useHost().client;
  const t = useText();
  const editor = <Name extends keyof DeviceDefaults>(name: Name): Editor<DeviceDefaults[Name]> => ({
    value: values[name],
    onChange: (value) => change({ [name]: value }),
  });
  const zones = [...new Set([values.timezone ?? 'UTC', 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();

  return (
    <>
      <Card title={t('defaults.new_devices')} text={t('defaults.intro')}>
        <div className={pair}>
          {session.can('view_channels') && <ChannelPicker {...editor('channel')} />}
          <Select
            label={t('editing.page.orientation')}
            value={values.orientation}
            options={ORIENTATIONS.map((value) => ({ value, label: t(`editing.orientations.${value}`) }))}
            onChange={(event) => change({ orientation: event.currentTarget.value as DeviceDefaults['orientation'] })}
          />
        </div>
        <TagPicker label={t('table.tags')} {...editor('tags')} />
        <VolumeSlider {...editor('volume')} />
        <ChoiceGroup label={t('devices.columns.media_tag_rules')}>
          <Checkbox
            checked={values.media_tags_enabled}
            onChange={() => change({ media_tags_enabled: !values.media_tags_enabled })}
          >
            {t('editing.rules.enabled')}
          </Checkbox>
          <RulesEditor {...editor('media_tag_rules')} />
        </ChoiceGroup>
      </Card>

      <Card title={t('editing.page.times')}>
        <Select
          label={t('devices.columns.timezone')}
          value={values.timezone ?? ''}
          options={[{ value: '', label: t('defaults.reported') }, ...zones.map((value) => ({ value, label: value }))]}
          onChange={(event) => change({ timezone: event.currentTarget.value || null })}
        />
        {(['on_off_timer', 'reboot_schedule'] as const).map((kind) => (
          <ChoiceGroup key={kind} label={t(`devices.columns.${kind}`)}>
            <TimersEditor kind={kind} value={values[kind]} onChange={(timers) => change({ [kind]: timers })} />
          </ChoiceGroup>
        ))}
      </Card>
    </>
  );
}

function Reset({ onReset }: { onReset(): Promise<void> }): ReactElement {
  const t = useText();
  const [asking, setAsking] = useState(false);
  const title = t('defaults.reset');
  return (
    <Card title={title} text={t('defaults.reset_text')}>
      <div className={row}>
        <Button icon={RotateCcw} onClick={() => setAsking(true)}>
          {title}
        </Button>
      </div>
      {asking && (
        <FormDialog title={title} submitLabel={title} destructive onSubmit={onReset} onClose={() => setAsking(false)}>
          <p>{t('defaults.reset_question')}</p>
        </FormDialog>
      )}
    </Card>
  );
}

/** What newly registered devices start with. */
export function Defaults(): ReactElement {
  const host = useHost();
  const { client } = host;
  const t = useText();
  const source = { path: '/defaults', alsoOn: ['tags', 'channels'] } as const;
  const watched = useWatched<{ resource: DeviceDefaults }>(source);
  const [changes, setChanges] = useState<Change>({});
  const unsaved = Object.keys(changes).length > 0;

  async function send(method: 'PUT' | 'DELETE', body?: Change): Promise<void> {
    await client.call('/defaults', { method, body });
    await watched.retry();
    setChanges((now) => (now === changes ? {} : now));
    showToast(host, { tone: 'success', title: t('table.toasts.saved') });
  }

  return (
    <LoadedPage title="shell.settings.defaults" watched={watched}>
      {({ resource }) => (
        <>
          <Form onSubmit={async () => send('PUT', checked(t, changes))}>
            <Fields
              values={{ ...resource, ...changes }}
              change={(fields) => setChanges((before) => ({ ...before, ...fields }))}
            />
            {unsaved && <SaveBar onRevert={() => setChanges({})} />}
          </Form>
          <LeaveGuard unsaved={unsaved} />
          {client.session.can('reset_settings') && <Reset onReset={() => send('DELETE')} />}
        </>
      )}
    </LoadedPage>
  );
}
