import { type ReactElement, useEffect, useRef } from 'react';
import { LIMITS } from '#contract/limits.ts';
import { same } from '#features/kit/forms/edits.ts';
import { Form, FormField, useSubmission } from '#features/kit/forms/form.tsx';
import { LeaveGuard } from '#features/kit/forms/leave-guard.tsx';
import { ListField } from '#features/kit/forms/list-field.tsx';
import { SaveBar } from '#features/kit/forms/save-bar.tsx';
import { showToast, useHost, useIdentity, useText } from '#features/kit/host/host.ts';
import { ADDRESS_FIELD, CardFields, LookFields, SignUpFields } from '#features/tenancy/index.ts';
import { Card } from '#ui/card.tsx';
import { stack } from '#ui/layout.css.ts';
import type { Settings } from './settings.ts';

function OriginFields({ settings }: { settings: Settings }): ReactElement {
  const t = useText();
  return (
    <Card title={t('embed.origins.title')} text={t('embed.origins.text')}>
      <ListField
        entries={settings.edits.value.value.origins}
        blank=""
        max={LIMITS.originsPerAccount}
        texts={{
          empty: t('embed.origins.empty'),
          add: t('embed.origins.add'),
          remove: (number) => t('embed.origins.remove', { number }),
        }}
        onChange={(origins) => settings.edits.edit({ origins })}
      >
        {(origin, index, change) => (
          <FormField
            {...ADDRESS_FIELD}
            name={`origins.${index}`}
            label={t('embed.origins.label', { number: index + 1 })}
            placeholder="https://www.example.com"
            required
            value={origin}
            onInput={(event) => change(event.currentTarget.value.trim())}
          />
        )}
      </ListField>
    </Card>
  );
}

function Fields({ settings }: { settings: Settings }): ReactElement {
  const { reseller } = useIdentity().account;
  const ref = useRef<HTMLDivElement>(null);
  const failure = useSubmission().error.value;
  // The field at fault may be folded away, or far from the button.
  useEffect(() => {
    if (!failure) return;
    const invalid = [...(ref.current?.querySelectorAll<HTMLElement>('[aria-invalid=true]') ?? [])];
    for (const field of invalid) field.closest('details')?.setAttribute('open', '');
    invalid[0]?.focus();
    (invalid[0] ?? ref.current?.closest('form')?.firstElementChild)?.scrollIntoView({ block: 'center' });
  }, [failure]);

  const editing = { draft: settings.edits.value.value, onChange: settings.edits.edit };
  return (
    <div ref={ref} className={stack}>
      <OriginFields settings={settings} />
      {reseller && (
        <>
          <LookFields {...editing} exists={settings.saved.value.brand.resource !== null} />
          <SignUpFields {...editing} />
          <CardFields {...editing} />
        </>
      )}
    </div>
  );
}

export interface BrandCallbacks {
  /** Shows the host in the brand that has just been saved. */
  onBrandSaved(uuid: string): Promise<void>;
}

export function SettingsForm({ settings, onBrandSaved }: BrandCallbacks & { settings: Settings }): ReactElement {
  const host = useHost();
  const t = useText();
  const { edits } = settings;
  const changed = edits.dirty.value;

  async function save(): Promise<void> {
    const before = settings.saved.value.brand.resource;
    await edits.save();
    const after = settings.saved.value.brand.resource;
    if (after && !same(after, before)) await onBrandSaved(after.uuid);
    showToast(host, { tone: 'success', title: t('table.toasts.saved') });
  }

  return (
    <>
      <Form edits={edits} onSubmit={save}>
        <Fields settings={settings} />
        {changed && <SaveBar onRevert={edits.revert} />}
      </Form>
      <LeaveGuard unsaved={changed} />
    </>
  );
}
