import { type ReactElement, type ReactNode, useContext, useState } from 'react';
import type { Progress } from '#client/data/store.ts';
import type { Resource } from '#contract/schemas/section.ts';
import type { TextKey } from '#contract/texts.ts';
import type { DialogProps } from '#ui/dialog.tsx';
import { muted } from '#ui/layout.css.ts';
import { ProgressBar } from '#ui/progress.tsx';
import type { Toast } from '#ui/toaster.tsx';
import type { FormValues } from '../forms/form.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';
import { useClosing } from '../forms/use-closing.ts';
import { showToast, useHost, useText } from '../host/host.ts';
import type { ActionProps, Section } from '../table/section.ts';
import { type Table, TableContext } from '../table/table.ts';
import { operate } from './operate.ts';

interface Props<Item extends Resource>
  extends Omit<ActionProps<Item>, 'section'>,
    Pick<DialogProps, 'title' | 'width'> {
  section: Pick<Section<Item>, 'name' | 'path' | 'label'> & { texts: { count: TextKey } };
  operation: string;
  /** May throw, to refuse what has been entered. */
  data?(values: FormValues): object;
  toast(count: number, items: Item[]): Omit<Toast, 'id' | 'tone'> & Partial<Pick<Toast, 'tone'>>;
  submitLabel?: string;
  destructive?: boolean;
  children: ReactNode;
}

/** Asks for an operation's data and says what it will touch. Shows the progress of a long one, which closing cancels. */
export function OperationDialog<Item extends Resource>(props: Props<Item>): ReactElement {
  const { section, target, operation, data, toast, children, ...dialog } = props;
  const host = useHost();
  const t = useText();
  const table = useContext(TableContext) as Table | undefined;
  const [progress, setProgress] = useState<Progress>();
  const signal = useClosing();

  async function submit(values: FormValues): Promise<void> {
    const request = { operation, ...target.request, data: data?.(values) };
    const items: Resource[] = [];
    const onDone = (changed: Resource[]): number => items.push(...changed);
    const count = await operate(host.client, section, request, { signal, onProgress: setProgress, onDone }).finally(
      () => setProgress(undefined),
    );
    if (table && target.request.resources?.every(table.selection.has) !== false) table.selection.clear();
    // Once the dialog has gone: the button that opened it may go with the selection.
    setTimeout(() => table?.focus());
    showToast(host, { tone: 'success', ...toast(count, items as Item[]) });
  }

  return (
    <FormDialog {...dialog} onSubmit={submit}>
      <p className={muted}>
        {target.item ? section.label(target.item) : t(section.texts.count, { count: target.count })}
      </p>
      {children}
      {progress && progress.done < progress.total && (
        <ProgressBar {...progress} label={t('table.progress', { ...progress })} />
      )}
    </FormDialog>
  );
}

/** "Saved", for an operation that the spec gives no words of its own. */
export function useSavedToast(): (count: number) => Omit<Toast, 'id' | 'tone'> {
  const t = useText();
  return (count) => ({ title: t('table.toasts.saved'), text: t('table.toasts.saved_text', { count }) });
}
