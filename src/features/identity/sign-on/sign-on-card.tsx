import { type ReactElement, useState } from 'react';
import type { SignOn } from '#contract/schemas/sign-on.ts';
import { CodeBlock } from '#features/kit/code/code-block.tsx';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { useHost, useIdentity, useText } from '#features/kit/host/host.ts';
import { button, variant } from '#ui/button.css.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { classes } from '#ui/classes.ts';
import { muted } from '#ui/layout.css.ts';
import { useChange } from './changing.ts';
import { ConnectionDialog } from './connection-dialog.tsx';
import { Provider } from './provider.tsx';
import { RulesOfUse } from './rules-of-use.tsx';

export function SignOnCard({ signOn, returned }: { signOn: SignOn; returned: boolean }): ReactElement {
  const t = useText();
  const change = useChange();
  const { minted } = useIdentity();
  // The provider's answer must find a cookie that a widget, on another site, cannot have set.
  const inConsole = useHost().href({ name: 'dashboard' }) !== undefined;
  const testPage = `${new URL(signOn.addresses.callback).origin}/admin/account/security`;
  const [task, setTask] = useState<'edit' | 'discard' | 'remove'>();
  const close = (): void => setTask(undefined);
  const { connection, draft, last_test, editable, link, mode } = signOn;
  const taskButton = (name: NonNullable<typeof task>): ReactElement | false =>
    editable && <Button onClick={() => setTask(name)}>{t(`sso.${name}`)}</Button>;
  const blank = !connection && !draft;

  return (
    <Card
      title={t('auth.sso')}
      text={t('sso.text')}
      action={blank && editable && <Button onClick={() => setTask('edit')}>{t('sso.set_up')}</Button>}
    >
      {blank && <p className={muted}>{t('sso.none')}</p>}
      {connection && (
        <Provider
          connection={connection}
          testable={editable && inConsole && !draft}
          result={draft ? null : last_test}
          returned={returned}
        >
          {!draft && taskButton('edit')}
          {taskButton('remove')}
        </Provider>
      )}
      {draft && (
        <Provider connection={draft} untested testable={editable && inConsole} result={last_test} returned={returned}>
          {taskButton('edit')}
          {taskButton('discard')}
        </Provider>
      )}
      {editable && !inConsole && !blank && (
        <p className={muted}>
          {t('sso.test.not_here')}{' '}
          <a href={testPage} target="_blank" rel="noreferrer" className={classes(button, variant.link)}>
            {t('sso.test.open_console')}
          </a>
        </p>
      )}
      {link && mode !== 'off' && <CodeBlock heading={t('sso.link')} code={link} />}
      {connection && <RulesOfUse signOn={signOn} />}
      {!editable && <p className={muted}>{t(minted ? 'shell.minted' : 'sso.administrators_only')}</p>}

      {task === 'edit' && <ConnectionDialog signOn={signOn} onClose={close} />}
      {(task === 'discard' || task === 'remove') && (
        <FormDialog
          title={t(`sso.${task}_title`)}
          submitLabel={t(`sso.${task}`)}
          destructive
          onSubmit={() => change('DELETE', task === 'discard' ? '/draft' : '')}
          onClose={close}
        >
          <p>{t(`sso.${task}_text`)}</p>
        </FormDialog>
      )}
    </Card>
  );
}
