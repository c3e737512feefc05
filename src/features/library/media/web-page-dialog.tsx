import type { ReactElement } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { Media } from '#contract/schemas/media.ts';
import { FormField } from '#features/kit/forms/form.tsx';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { NewItemDialog } from '../content/new-item-dialog.tsx';

export function WebPageDialog({ onClose }: { onClose(): void }): ReactElement {
  const host = useHost();
  const t = useText();

  function warn({ name, page_fault }: Media): void {
    if (page_fault) showToast(host, { tone: 'error', title: name, text: t(`content.page_faults.${page_fault}`) });
  }

  return (
    <NewItemDialog<Media> fields={({ url }) => ({ url })} onCreated={warn} onClose={onClose}>
      <FormField
        label={t('media.url')}
        hint={t('media.url_hint')}
        name="url"
        inputMode="url"
        autoComplete="off"
        spellcheck={false}
        maxLength={LIMITS.embedCodeLength}
        required
      />
    </NewItemDialog>
  );
}
