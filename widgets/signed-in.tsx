import { type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import { storeOf } from '#client/data/store.ts';
import { ownerOf } from '#client/session.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { Alert } from '#ui/alert.tsx';
import { Toaster } from '#ui/toaster.tsx';
import './connect.ts';
import { keepFocusWithin } from './keep-focus.ts';
import { keepKeysWithin } from './keep-keys.ts';

const VisitBanner = onDemand(async () => (await import('#app/visit-banner.tsx')).VisitBanner, ['shell']);

interface Props {
  /** The moment to forget what the user left in the element. */
  onUserGone?(): void;
  /** In place of the prompt. */
  guestView?: ReactNode;
  /** Its children say by themselves whose account a reseller is in. */
  hasShell?: boolean;
  children: ReactNode;
}

/** Shows a feature to a signed-in user, and a short prompt to anyone else. */
export function SignedIn({ onUserGone, guestView, hasShell, children }: Props): ReactElement {
  const { client, toasts, area } = useHost();
  const t = useText();
  const state = client.session.state.value;
  const root = (area as Element).shadowRoot as ShadowRoot;

  useLayoutEffect(() => keepFocusWithin(root), []);
  useLayoutEffect(() => keepKeysWithin(root), []);
  useLayoutEffect(() => {
    if (state.name !== 'signed-in') return;
    // The socket tells at once when the sign-in ends, also to a widget that shows no list.
    const stopListening = storeOf(client).listen(() => {});
    return () => {
      stopListening();
      toasts.value = [];
      onUserGone?.();
    };
  }, [ownerOf(state)]);

  const ending =
    state.name === 'guest' && typeof state.notice === 'string' && state.notice !== 'expired' && state.notice;
  if (state.name !== 'signed-in')
    return (
      <slot name="signed-out">
        {guestView || <Alert tone="info">{t(ending ? `guest.ended.${ending}` : 'common.sign_in_prompt')}</Alert>}
      </slot>
    );
  const { account, home, ended_visit } = state.identity;
  return (
    <div key={ownerOf(state)}>
      {!hasShell && (account.id !== home.id || ended_visit) && <VisitBanner inset />}
      {children}
      <Toaster toasts={toasts} />
    </div>
  );
}
