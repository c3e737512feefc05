import type { ReactElement, ReactNode } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { SectionName } from '#contract/schemas/section.ts';
import { FormField, type FormValues } from '../forms/form.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';
import { showToast, useHost, useText } from '../host/host.ts';
import { saveItem } from './save-item.ts';

interface Props {
  title: string;
  section: SectionName;
  /** Without an id, the dialog creates an item. */
  item: { id?: number; name?: string } | undefined;
  /** What is saved beside the name. May throw, to refuse what has been entered. */
  fields?(values: FormValues): object;
  onClose(): void;
  children?: ReactNode;
}

/** Creates or changes an item that is little more than its name. */
export function NameDialog({ section, item, fields, children, ...dialog }: Props): ReactElement {
  const host = useHost();
  const t = useText();

  async function save(values: FormValues): Promise<void> {
    await saveItem(host, section, item?.id, { name: values.name, ...fields?.(values) });
    showToast(host, { tone: 'success', title: t('table.toasts.saved') });
  }

  return (
    <FormDialog {...dialog} onSubmit={save}>
      <FormField
        label={t('table.name')}
        name="name"
        defaultValue={item?.name}
        maxLength={LIMITS.textLength}
        autoComplete="off"
        required
        autoFocus
      />
      {children}
    </FormDialog>
  );
}
