import { ChevronLeft, ChevronRight, Download, Inbox, Monitor, Smartphone, Trash2 } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import { FORM_LIMITS } from '#contract/limits.ts';
import { displayTime } from '#domain/time-display.ts';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { FileDialog } from '#features/kit/sheets/file-dialog.tsx';
import { Button, IconButton } from '#ui/button.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { Icon } from '#ui/icon.tsx';
import { muted, row, stack } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import type { Answer, AnswerPage } from '../schema.ts';
import * as css from './forms.css.ts';

const PAGE = FORM_LIMITS.answersPerPage;

/** What is to be deleted is settled as the dialog opens, so that an answer which arrives meanwhile stays. */
type Deletion = { name: 'delete'; address: string; count: number };
type OpenDialog = { name: 'export' } | Deletion;

function Entry({ answer, onDelete }: { answer: Answer; onDelete?(): void }): ReactElement {
  const t = useText();
  const time = displayTime(answer.answered_at);
  const answered = answer.entries.filter(({ given }) => given.length > 0);
  return (
    <li className={css.answer}>
      <div className={css.spread}>
        <p className={css.origin}>
          <Icon of={answer.device_name === null ? Smartphone : Monitor} />
          {`${time} · ${answer.device_name ?? t('forms.answers.phone')}`}
        </p>
        {onDelete && <IconButton icon={Trash2} label={t('forms.answers.remove', { time })} onClick={onDelete} />}
      </div>
      <dl className={css.entries}>
        {answered.map(({ label, type, given }) => (
          <div key={label}>
            <dt className={css.asked}>{label}</dt>
            <dd className={css.given}>
              {type === 'consent' ? t('forms.yes') : given.join(', ')}
              {type === 'rating' && ' / 5'}
            </dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

/** A form's answers as they arrive, the newest first. */
export function Answers({ id }: { id: number }): ReactElement {
  const { client } = useHost();
  const t = useText();
  const [offset, setOffset] = useState(0);
  const [dialog, setDialog] = useState<OpenDialog>();
  const path = `/forms/${id}/answers`;
  const { data, error, retry } = useWatched<AnswerPage>({ section: 'forms', path, query: { offset } });
  const page = data.value;
  const pastTheEnd = offset > 0 && page?.resources.length === 0;
  useEffect(() => void (pastTheEnd && setOffset(0)), [pastTheEnd]);

  if (error.value !== undefined) return <ErrorCard error={error.value} onRetry={retry} />;
  if (!page) return <Loading label={t('common.loading')} />;
  const { resources, total, last_id } = page;
  if (total === 0) {
    return (
      <EmptyState icon={Inbox} title={t('forms.answers.empty')}>
        {t('forms.answers.empty_text')}
      </EmptyState>
    );
  }

  async function remove({ address }: Deletion): Promise<void> {
    await client.call(address, { method: 'DELETE' });
    storeOf(client).refresh('forms');
  }
  const mayDelete = client.session.can('delete_forms');
  const close = (): void => setDialog(undefined);

  return (
    <div className={stack}>
      <div className={css.spread}>
        <div className={row}>
          <Button icon={Download} onClick={() => setDialog({ name: 'export' })}>
            {t('sheets.export.title')}
          </Button>
          {mayDelete && (
            <Button
              variant="quiet"
              icon={Trash2}
              onClick={() => setDialog({ name: 'delete', address: `${path}?up_to=${last_id}`, count: total })}
            >
              {t('forms.answers.delete_all')}
            </Button>
          )}
        </div>
        {total > PAGE && (
          <div className={row}>
            <span className={muted}>
              {t('forms.answers.range', { from: offset + 1, to: offset + resources.length, total })}
            </span>
            <IconButton
              icon={ChevronLeft}
              label={t('forms.answers.newer')}
              disabled={offset === 0}
              onClick={() => setOffset(offset - PAGE)}
            />
            <IconButton
              icon={ChevronRight}
              label={t('forms.answers.older')}
              disabled={offset + PAGE >= total}
              onClick={() => setOffset(offset + PAGE)}
            />
          </div>
        )}
      </div>
      <ul className={css.answers} aria-label={t('forms.answers.title')}>
        {resources.map((answer) => (
          <Entry
            key={answer.id}
            answer={answer}
            onDelete={
              mayDelete ? () => setDialog({ name: 'delete', address: `${path}/${answer.id}`, count: 1 }) : undefined
            }
          />
        ))}
      </ul>
      {dialog?.name === 'export' && (
        <FileDialog
          title={t('sheets.export.title')}
          about={t('forms.answers.count', { count: total })}
          path={`/forms/${id}/export`}
          name={`answers-${id}`}
          onClose={close}
        />
      )}
      {dialog?.name === 'delete' && (
        <FormDialog
          title={t('common.delete')}
          submitLabel={t('common.delete')}
          destructive
          onSubmit={() => remove(dialog)}
          onClose={close}
        >
          <p>{t('forms.answers.deleting', { count: dialog.count })}</p>
        </FormDialog>
      )}
    </div>
  );
}
