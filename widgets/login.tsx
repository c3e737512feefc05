import type { ReactElement } from 'react';
import type { Namespace } from '#contract/texts.ts';
import { GuestCard } from '#features/auth/guest-card.tsx';
import { Login } from '#features/auth/login.tsx';
import { SignedInAs } from '#features/auth/signed-in-as.tsx';
import { BrandLogo } from '#features/host/brand-logo.tsx';
import { useHost } from '#features/host/host.ts';
import { defineElement, SignageElement } from './signage-element.tsx';

function View(): ReactElement {
  const { state, branding } = useHost().client.session;
  return (
    <GuestCard logo={branding.value && <BrandLogo width={200} />}>
      {state.value.name === 'signed-in' ? <SignedInAs identity={state.value.identity} /> : <Login />}
    </GuestCard>
  );
}

/** Signs a user in, for every widget with the same `api-url` and `brand`. */
export class SignageLogin extends SignageElement {
  protected namespaces: Namespace[] = ['auth'];

  protected view(): ReactElement {
    return <View />;
  }
}

defineElement('signage-login', SignageLogin);

export { signOut } from './families.ts';
