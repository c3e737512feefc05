import type { ReactElement, ReactNode } from 'react';
import type { Permission } from '#contract/permissions.ts';
import { useHost, useText } from '#features/host/host.ts';
import { Alert } from '#ui/alert.tsx';
import { Toaster } from '#ui/toaster.tsx';

interface Props {
  permission?: Permission;
  children: ReactNode;
}

/** Shows a feature to a user who may see it, and a short prompt to anyone else. */
export function SignedIn({ permission, children }: Props): ReactElement {
  const { client, toasts } = useHost();
  const t = useText();
  const state = client.session.state.value;

  if (state.name !== 'signed-in') return <Alert tone="info">{t('common.sign_in_prompt')}</Alert>;
  if (permission && !client.session.can(permission)) return <Alert tone="info">{t('common.forbidden')}</Alert>;
  return (
    <div key={state.identity.user.id}>
      {children}
      <Toaster toasts={toasts} />
    </div>
  );
}
