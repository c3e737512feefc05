import { type ReactElement, useLayoutEffect, useState } from 'react';
import { useHost, useText } from '../host/host.ts';
import { FormDialog } from './form-dialog.tsx';

/** Has the browser ask before the tab is closed or reloaded. */
export function useCloseWarning(unsaved: boolean): void {
  useLayoutEffect(() => {
    if (!unsaved) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [unsaved]);
}

/** Asks before unsaved changes are left behind, by the host's navigation or with the tab. It goes beside a form. */
export function LeaveGuard({ unsaved }: { unsaved: boolean }): ReactElement | null {
  const { holdNavigation } = useHost();
  const t = useText();
  const [asked, setAsked] = useState<{ leave(): void; stay?(): void }>();
  useCloseWarning(unsaved);
  useLayoutEffect(
    () => (unsaved ? holdNavigation?.((leave, stay) => setAsked({ leave, stay })) : undefined),
    [unsaved],
  );

  if (!asked) return null;
  let agreed = false;
  return (
    <FormDialog
      title={t('shell.leave.title')}
      submitLabel={t('shell.leave.submit')}
      destructive
      onSubmit={async () => {
        agreed = true;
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
