import { Redo2, SearchX, Undo2 } from 'lucide';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { ApiError, isMissing } from '#client/api-error.ts';
import type { Watched } from '#client/data/watch.ts';
import type { ContentSection } from '#contract/content.ts';
import { LIMITS } from '#contract/limits.ts';
import { isPlugin } from '#contract/plugins.ts';
import type { Filed } from '#contract/schemas/filed.ts';
import type { SectionName } from '#contract/schemas/section.ts';
import { ConflictAlert } from '#features/kit/forms/conflict-alert.tsx';
import { SubmissionContext } from '#features/kit/forms/form.tsx';
import { LeaveGuard } from '#features/kit/forms/leave-guard.tsx';
import type { Submission } from '#features/kit/forms/submission.ts';
import { following } from '#features/kit/forms/use-edits.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { describeFailure } from '#features/kit/host/failures.ts';
import { showToast, useHost, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { saveItem } from '#features/kit/operations/save-item.ts';
import { Alert } from '#ui/alert.tsx';
import { Button, IconButton } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { stack, visuallyHidden } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import * as css from './content.css.ts';
import { createDraft, type Draft } from './draft.ts';
import { actions, editor, naming } from './item-editor.css.ts';
import { PublishReminder } from './publish-reminder.tsx';
import { useShortcuts } from './use-shortcuts.ts';

/** What the parts of an editor work with. */
export interface Editing<Item extends Filed> {
  draft: Draft<Item>;
  /** Runs a step that saves, one at a time. Its failure shows at the top of the page. */
  submission: Submission;
}

interface Props<Item extends Filed> {
  section: ContentSection;
  id: number;
  /** Other sections whose changes show in the item. */
  alsoOn?: readonly SectionName[];
  /** Beside Save, which then is not the main action. */
  MainAction?(props: Editing<Item>): ReactNode;
  Body(props: Editing<Item>): ReactNode;
}

function Open<Item extends Filed>({
  section,
  id,
  watched,
  MainAction,
  Body,
}: Props<Item> & { watched: Watched<{ resource: Item }> }): ReactElement {
  const host = useHost();
  const t = useText();

  const editing = useMemo((): Editing<Item> => {
    async function store(body: Partial<Item>): Promise<Item> {
      if (body.name?.trim() === '') throw new ApiError(400, { message: t('common.errors.error_empty_name') });
      return saveItem(host, section, id, body);
    }
    const draft = createDraft({ ...following(watched, ({ resource }) => resource), store });
    return { draft, submission: draft.submission };
  }, []);
  const { draft, submission } = editing;

  function save(): void {
    if (!draft.dirty.value) return;
    void submission.run(async () => {
      await draft.save();
      showToast(host, { tone: 'success', title: t('table.toasts.saved') });
    });
  }
  function overwrite(): void {
    draft.overrule();
    save();
  }
  useShortcuts({ save, undo: draft.undo, redo: draft.redo });

  const error = draft.failure.value;
  return (
    <SubmissionContext.Provider value={submission}>
      <div className={css.header} part="editor-header">
        <h1 className={visuallyHidden}>{draft.saved.value.name}</h1>
        <div className={naming}>
          <input
            className={css.name}
            aria-label={t('table.name')}
            maxLength={LIMITS.textLength}
            value={draft.value.value.name}
            onInput={({ currentTarget }) => draft.edit({ name: currentTarget.value } as Partial<Item>, 'name')}
          />
          <IconButton icon={Undo2} label={t('table.undo')} disabled={!draft.canUndo.value} onClick={draft.undo} />
          <IconButton icon={Redo2} label={t('content.redo')} disabled={!draft.canRedo.value} onClick={draft.redo} />
        </div>
        <div className={actions}>
          <Button
            variant={MainAction ? 'secondary' : 'primary'}
            disabled={!draft.dirty.value}
            busy={submission.busy.value}
            onClick={save}
          >
            {t('common.save')}
          </Button>
          {MainAction && <MainAction {...editing} />}
        </div>
      </div>
      {draft.conflict.value && <ConflictAlert onDiscard={draft.revert} onOverwrite={overwrite} />}
      {error !== undefined && (
        <Alert tone="error" title={t('common.errors.error_saving')}>
          {describeFailure(t, error).text}
        </Alert>
      )}
      {section !== 'channels' && !isPlugin(section) && (
        <PublishReminder section={section} id={id} unsaved={draft.dirty.value} />
      )}
      <Body {...editing} />
      <LeaveGuard unsaved={draft.dirty.value} />
    </SubmissionContext.Provider>
  );
}

/** The page of one item: loading it, its name, undo and redo, saving, and what to do when two people edit it. */
export function ItemEditor<Item extends Filed>(props: Props<Item>): ReactElement {
  const { section, id } = props;
  const t = useText();
  const alsoOn = section === 'channels' ? (['devices', 'layouts'] as const) : props.alsoOn;
  const watched = useWatched<{ resource: Item }>({ section, alsoOn, path: `/${section}/${id}` });
  const { data, error, retry } = watched;
  const item = data.value?.resource;
  const gone = isMissing(error.value);

  if (gone && !item) {
    return (
      <EmptyState icon={SearchX} title={t('content.gone')} titleAs="h1">
        {t('editing.page.gone_advice')}
      </EmptyState>
    );
  }
  return (
    <div className={classes(stack, editor)}>
      {gone && (
        <Alert tone="warning" title={t('content.gone')}>
          {t('editing.page.gone_advice')}
        </Alert>
      )}
      {!gone && error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
      {!item && !error.value && <Loading label={t('common.loading')} />}
      {item && <Open key={id} {...props} watched={watched} />}
    </div>
  );
}
