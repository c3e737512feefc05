import type { ComponentProps, ReactElement } from 'react';
import { LOGIN } from '#features/kit/host/guest-steps.ts';
import { GuestView } from './guest-view.tsx';

/** What `<signage-app>` shows to a guest. Its signed-in users do not download it. */
export function AppSignIn(props: Omit<ComponentProps<typeof GuestView>, 'firstStep'>): ReactElement {
  return <GuestView {...props} firstStep={LOGIN} />;
}
