import { type ReactElement, type ReactNode, useContext } from 'react';
import { storeOf } from '#client/data/store.ts';
import type { ContentSection } from '#contract/content.ts';
import type { Filed } from '#contract/schemas/filed.ts';
import { FormField, type FormValues } from '#features/kit/forms/form.tsx';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { type Table, TableContext } from '#features/kit/table/table.ts';
import type { DialogProps } from '#ui/dialog.tsx';

interface Props<Item> extends Pick<DialogProps, 'width'> {
  /** Needed outside the section's table. */
  section?: ContentSection;
  /** The call that creates it, in place of the section's own. It may take long. */
  path?: string;
  /** What the item starts with, beside its name. */
  fields?(values: FormValues): object;
  /** Stores what else the dialog holds. If that fails, nothing is created. */
  prepare?(): Promise<unknown>;
  onCreated?(item: Item): void;
  onClose(): void;
  children?: ReactNode;
}

/** Creates an item in the table's open folder, and leads to its editor. */
export function NewItemDialog<Item extends Filed>({
  section: named,
  path,
  fields,
  prepare,
  onCreated,
  children,
  ...dialog
}: Props<Item>): ReactElement {
  const { client, navigate } = useHost();
  const t = useText();
  const table = useContext(TableContext) as Table | undefined;
  const section = named ?? (table?.section.name as ContentSection);

  async function create(values: FormValues): Promise<void> {
    await prepare?.();
    const body = { name: values.name, folder: table?.folder.value?.id, ...fields?.(values) };
    const { resource } = await client.call<{ resource: Item }>(path ?? `/${section}`, {
      method: 'POST',
      body,
      ...(path && { timeout: 0 }),
    });
    storeOf(client).refresh(section);
    onCreated?.(resource);
    if (section !== 'media' && client.session.can(`edit_${section}`))
      navigate({ name: 'page', section, id: resource.id });
  }

  return (
    <FormDialog {...dialog} title={t(`content.${section}.new`)} submitLabel={t('content.create')} onSubmit={create}>
      <FormField label={t('table.name')} name="name" autoComplete="off" required autoFocus />
      {children}
    </FormDialog>
  );
}
