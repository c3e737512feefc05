import { BookmarkPlus, Trash2 } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { storeOf } from '#client/data/store.ts';
import { LIMITS } from '#contract/limits.ts';
import type { TakeoverMessage } from '#contract/schemas/takeover.ts';
import { FormField } from '#features/kit/forms/form.tsx';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { failureLine } from '#features/kit/host/failures.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { operate } from '#features/kit/operations/operate.ts';
import { Button } from '#ui/button.tsx';
import { Select } from '#ui/select.tsx';
import type { Draft, DraftProps } from './draft.ts';
import type { Listed } from './listed.ts';
import * as css from './takeover-dialog.css.ts';

const SECTION = { name: 'takeoverMessages', path: '/takeoverMessages' } as const;

function SaveDialog({ draft: { text, design }, onClose }: { draft: Draft; onClose(): void }): ReactElement {
  const { client } = useHost();
  const t = useText();
  return (
    <FormDialog
      title={t('takeovers.saved.save')}
      onSubmit={({ name }) =>
        client.post(SECTION.path, { name, text, design }).then(() => storeOf(client).refresh(SECTION.name))
      }
      onClose={onClose}
    >
      <FormField
        name="name"
        label={t('table.name')}
        hint={t('takeovers.saved.shared')}
        autoComplete="off"
        required
        autoFocus
      />
    </FormDialog>
  );
}

function DeleteDialog({ message, onClose }: { message: TakeoverMessage; onClose(): void }): ReactElement {
  const { client } = useHost();
  const t = useText();
  return (
    <FormDialog
      title={t('takeovers.saved.delete_title', { name: message.name })}
      submitLabel={t('common.delete')}
      destructive
      onSubmit={() => operate(client, SECTION, { operation: 'delete', resources: [message.id] })}
      onClose={onClose}
    >
      <p>{t('takeovers.saved.delete_text')}</p>
    </FormDialog>
  );
}

/** Fills the draft from a saved message. It offers to delete the one that the draft equals, and else to save the draft. */
export function SavedMessages({ draft, onChange, open }: DraftProps & { open(dialog: ReactNode): void }): ReactElement {
  const t = useText();
  const { data, error } = useWatched<Listed<TakeoverMessage>>({
    section: SECTION.name,
    path: SECTION.path,
    query: { sort: 'name', direction: 'asc', limit: LIMITS.takeoverMessages },
  });
  const messages = data.value?.resources ?? [];
  const current = messages.find(({ text, design }) => text === draft.text.trim() && design === draft.design);
  const close = (): void => open(undefined);

  function choose(value: string): void {
    const message = messages.find(({ id }) => String(id) === value);
    onChange(message ? { text: message.text, design: message.design } : { text: '' });
  }

  return (
    <div className={css.saved}>
      <Select
        label={t('takeovers.saved.label')}
        error={failureLine(t, error.value)}
        disabled={messages.length === 0}
        options={[
          { value: '', label: t(data.value?.total === 0 ? 'takeovers.saved.none' : 'takeovers.saved.choose') },
          ...messages.map(({ id, name }) => ({ value: String(id), label: name })),
        ]}
        value={String(current?.id ?? '')}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      />
      {current ? (
        <Button icon={Trash2} onClick={() => open(<DeleteDialog message={current} onClose={close} />)}>
          {t('takeovers.saved.delete')}
        </Button>
      ) : (
        <Button
          icon={BookmarkPlus}
          disabled={!draft.text.trim()}
          onClick={() => open(<SaveDialog draft={draft} onClose={close} />)}
        >
          {t('takeovers.saved.save')}
        </Button>
      )}
    </div>
  );
}
