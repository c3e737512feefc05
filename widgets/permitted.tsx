import type { ReactNode } from 'react';
import { useHost, useText } from '#features/kit/host/host.ts';
import type { Access } from '#features/kit/sections/description.ts';
import { Alert } from '#ui/alert.tsx';

/** Shows a feature to a user whose role has one of these permissions, and says so to any other. */
export function Permitted({ permission, children }: Pick<Access, 'permission'> & { children: ReactNode }): ReactNode {
  const { can } = useHost().client.session;
  const t = useText();
  return !permission || [permission].flat().some(can) ? children : <Alert tone="info">{t('common.forbidden')}</Alert>;
}
