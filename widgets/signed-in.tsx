import { type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import { ownerOf } from '#client/session.ts';
import type { Permission } from '#contract/permissions.ts';
import { useHost, useText } from '#features/host/host.ts';
import { Alert } from '#ui/alert.tsx';
import { Toaster } from '#ui/toaster.tsx';

interface Props {
  permission?: Permission;
  /** The moment to forget what the user left in the element. */
  onUserGone?(): void;
  children: ReactNode;
}

/** Shows a feature to a user who may see it, and a short prompt to anyone else. */
export function SignedIn({ permission, onUserGone, children }: Props): ReactElement {
  const { client, toasts } = useHost();
  const t = useText();
  const state = client.session.state.value;

  useLayoutEffect(
    () => () => {
      toasts.value = [];
      onUserGone?.();
    },
    [ownerOf(state)],
  );

  if (state.name !== 'signed-in')
    return (
      <slot name="signed-out">
        <Alert tone="info">{t('common.sign_in_prompt')}</Alert>
      </slot>
    );
  if (permission && !client.session.can(permission)) return <Alert tone="info">{t('common.forbidden')}</Alert>;
  return (
    <div key={ownerOf(state)}>
      {children}
      <Toaster toasts={toasts} />
    </div>
  );
}
