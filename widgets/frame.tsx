import type { ReactElement, ReactNode } from 'react';
import { ErrorCard } from '#features/host/error-card.tsx';
import { useHost, useText } from '#features/host/host.ts';
import { Loading } from '#ui/spinner.tsx';
import { Theme } from '#ui/theme.tsx';

/** Themes a widget, and holds it back until the brand and the sign-in are known, so that no other look flashes. */
export function Frame({ theme, children }: { theme: string; children: ReactNode }): ReactElement {
  const { client, language } = useHost();
  const t = useText();
  const { state, branding, load } = client.session;

  return (
    <Theme branding={branding.value} theme={theme} lang={language.value}>
      {state.value.name === 'loading' && <Loading label={t('common.loading')} />}
      {state.value.name === 'failed' && <ErrorCard error={state.value.error} onRetry={load} />}
      {state.value.name !== 'loading' && state.value.name !== 'failed' && children}
    </Theme>
  );
}
