import type { ReactElement } from 'react';
import type { Identity } from '#contract/schemas/auth.ts';
import { useText } from '#features/kit/host/use-host.ts';
import { GuestHeading } from './guest-card.tsx';
import { LogOut } from './log-out.tsx';

export function SignedInAs({ identity: { user } }: { identity: Identity }): ReactElement {
  return (
    <>
      <GuestHeading title={`${useText()('auth.signed_in_as')} ${user.first_name} ${user.last_name}`}>
        {user.email}
      </GuestHeading>
      <LogOut variant="secondary" />
    </>
  );
}
