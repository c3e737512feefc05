import type { ReactElement } from 'react';
import { SwitchDialog } from '#features/customers/switch-dialog.tsx';
import { useHost } from '#features/host/host.ts';

export function SwitchAccountPage(): ReactElement {
  const { navigate } = useHost();
  return <SwitchDialog onClose={() => navigate({ name: 'dashboard' })} />;
}
