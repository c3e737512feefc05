import { type ReactElement, type ReactNode, useState } from 'react';
import { showToast, useHost, useText } from '../host/host.ts';
import { Form, type FormValues, SubmitButton } from './form.tsx';
import { LeaveGuard } from './leave-guard.tsx';
import * as css from './settings-form.css.ts';

interface Props {
  onSave(values: FormValues): Promise<unknown>;
  /** Shows the fields, but lets nothing be changed. */
  readonly?: boolean;
  children: ReactNode;
}

/** A few fields on a page, with their Save button, its toast, and the question before unsaved ones are left. */
export function SettingsForm({ onSave, readonly, children }: Props): ReactElement {
  const host = useHost();
  const t = useText();
  const [unsaved, setUnsaved] = useState(false);

  async function save(values: FormValues): Promise<void> {
    await onSave(values);
    setUnsaved(false);
    showToast(host, { tone: 'success', title: t('table.toasts.saved') });
  }
  return (
    <>
      <Form onSubmit={save}>
        <fieldset className={css.fields} disabled={readonly} onInput={() => setUnsaved(true)}>
          {children}
        </fieldset>
        {!readonly && (
          <div>
            <SubmitButton>{t('common.save')}</SubmitButton>
          </div>
        )}
      </Form>
      <LeaveGuard unsaved={unsaved} />
    </>
  );
}
