import { type ReactElement, useLayoutEffect, useMemo, useState } from 'react';
import { type AskToLeave, type Host, useHost, useText } from '../host/host.ts';
import { FormDialog } from './form-dialog.tsx';

const SIGNS_OF_WORK = ['pointerdown', 'keydown', 'input'];

interface Guard {
  /** Has the host ask before the page is left, and the browser before the tab is. */
  raise(): void;
  lower(): void;
  /** The user has agreed to lose the changes. A host's router and the browser must not ask again, unless they work on. */
  waive(): void;
}

function createGuard({ holdNavigation, area }: Host, ask?: AskToLeave): Guard {
  const warn = (event: Event): void => event.preventDefault();
  let release: (() => void) | undefined;

  function lower(): void {
    release?.();
    release = undefined;
    removeEventListener('beforeunload', warn);
    for (const name of SIGNS_OF_WORK) area.removeEventListener(name, raise, true);
  }
  function raise(): void {
    lower();
    release = holdNavigation?.(ask);
    addEventListener('beforeunload', warn);
  }
  function waive(): void {
    lower();
    for (const name of SIGNS_OF_WORK) area.addEventListener(name, raise, true);
  }
  return { raise, lower, waive };
}

function useGuard(unsaved: boolean, ask?: AskToLeave): Guard {
  const host = useHost();
  const guard = useMemo(() => createGuard(host, ask), []);
  useLayoutEffect(() => {
    if (unsaved) guard.raise();
    return guard.lower;
  }, [unsaved]);
  return guard;
}

/** For changes that outlast their page but not the tab. The host knows of them, and a link is followed with no question. */
export function useCloseWarning(unsaved: boolean): void {
  useGuard(unsaved);
}

/** Asks before unsaved changes are left behind, by the host's navigation or with the tab. It goes beside a form. */
export function LeaveGuard({ unsaved }: { unsaved: boolean }): ReactElement | null {
  const t = useText();
  const { askToLeave } = useHost();
  const [asked, setAsked] = useState<{ leave(): void; stay?(): void }>();
  const guard = useGuard(unsaved, (leave, stay) => {
    setAsked({ leave, stay });
    return () => setAsked(undefined);
  });
  // A save that was under way has ended. Another form on the page may still have something to lose.
  useLayoutEffect(() => {
    if (unsaved || !asked) return;
    setAsked(undefined);
    askToLeave?.(asked.leave, asked.stay);
  }, [unsaved, asked]);

  if (!asked) return null;
  let agreed = false;
  return (
    <FormDialog
      title={t('shell.leave.title')}
      submitLabel={t('shell.leave.submit')}
      destructive
      onSubmit={async () => {
        agreed = true;
        guard.waive();
        asked.leave();
      }}
      onClose={() => {
        setAsked(undefined);
        if (!agreed) asked.stay?.();
      }}
    >
      <p>{t('shell.leave.text')}</p>
    </FormDialog>
  );
}
