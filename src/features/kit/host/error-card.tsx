import { type ReactElement, useEffect, useState } from 'react';
import { type ApiError, isNetworkError } from '#client/api-error.ts';
import { leaving } from '#client/leaving.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { describeFailure, refusalText } from './failures.ts';
import { useHost, useText } from './use-host.ts';

interface Props {
  error: unknown;
  onRetry?(): Promise<unknown> | void;
}

/** Says why something could not be loaded, tells the host so, and offers to try again. */
export function ErrorCard({ error, onRetry }: Props): ReactElement | null {
  const host = useHost();
  const t = useText();
  const [busy, setBusy] = useState(false);

  const network = isNetworkError(error);
  const code = network ? 'network' : ((error as ApiError).code ?? 'technical');
  const hostsFault = code === 'token_refused' || code === 'fetch_token_failed';
  const { title, text } =
    !hostsFault && (network || refusalText(error))
      ? describeFailure(t, error)
      : {
          title: t(hostsFault ? 'common.errors.host_sign_in' : 'common.errors.technical_issue'),
          text: t('common.errors.contact_support'),
        };
  // What the host's own code threw is for its developer, not for its user.
  const message = (hostsFault && (error as ApiError).message) || (title ?? text);
  // What fails because the page is being left is no fault.
  const [cameWhileLeaving] = useState(leaving.peek());
  const held = cameWhileLeaving && leaving.value;
  useEffect(() => void (held || host.report('error', { code, message })), [code, message, held]);
  if (held) return null;

  async function retry(): Promise<void> {
    setBusy(true);
    await onRetry?.();
    setBusy(false);
  }

  // Asking again would not mend what is wrong with the question.
  const action = code !== 'invalid' && onRetry && (
    <Button busy={busy} onClick={retry}>
      {t('common.retry')}
    </Button>
  );
  return (
    <Alert tone="error" title={title} action={action}>
      {text}
    </Alert>
  );
}
