import type { Signal } from '@preact/signals';
import type { ReactElement } from 'react';
import { GuestCard, GuestFlow, SignedInAs, TakesFocus } from '#features/identity/index.ts';
import { BrandLogo } from '#features/kit/host/brand-logo.tsx';
import { type GuestStep, LOGIN, stepFor } from '#features/kit/host/guest-steps.ts';
import { useHost } from '#features/kit/host/use-host.ts';

interface Props {
  element: HTMLElement;
  firstStep: GuestStep;
  /** The step that the user has gone to. The element keeps it, so the host's address is never touched. */
  chosen: Signal<GuestStep | undefined>;
}

export function GuestView({ element, firstStep, chosen }: Props): ReactElement {
  const {
    state: { value: state },
    branding,
  } = useHost().client.session;
  // Whoever has got in, or part of the way, comes back to sign-in and not to where they started.
  if (state.name === 'signed-in' || (state.name === 'guest' && state.obstacle !== 'unauthenticated'))
    chosen.value = LOGIN;
  // Sign-in is also the screen that says why a provider let nobody in.
  const wanted = chosen.value ?? (state.name === 'guest' && state.notice ? LOGIN : firstStep);
  return (
    <GuestCard signedIn={state.name === 'signed-in'} logo={branding.value && <BrandLogo width={200} />}>
      <slot name="header" />
      {state.name === 'signed-in' && (
        <TakesFocus.Provider value={element.matches(':focus-within')}>
          <SignedInAs identity={state.identity} />
        </TakesFocus.Provider>
      )}
      {state.name === 'guest' && <GuestFlow step={stepFor(state.obstacle, wanted)} notice={state.notice} />}
      <slot name="footer" />
    </GuestCard>
  );
}
