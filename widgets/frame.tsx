import type { ReactElement, ReactNode } from 'react';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/use-host.ts';
import { Loading } from '#ui/spinner.tsx';
import { gapAbove } from '#ui/theme.css.ts';
import { Theme } from '#ui/theme.tsx';

interface Props {
  theme: string;
  /** Keeps a gap above it. */
  stacked: boolean;
  /** The modal that asks for a new sign-in, if this widget is the one of its family to show it. */
  lapse(): ReactNode;
  children: ReactNode;
}

/** Themes a widget, and holds it back until the brand and the sign-in are known, so that no other look flashes. */
export function Frame({ theme, stacked, lapse, children }: Props): ReactElement {
  const { client, language } = useHost();
  const t = useText();
  const { branding, load } = client.session;
  const state = client.session.state.value;

  return (
    <Theme branding={branding.value} theme={theme} lang={language.value} className={stacked ? gapAbove : undefined}>
      {state.name === 'loading' && <Loading label={t('common.loading')} />}
      {state.name === 'failed' && <ErrorCard error={state.error} onRetry={load} />}
      {state.name !== 'loading' && state.name !== 'failed' && children}
      {state.name === 'signed-in' && state.lapse && lapse()}
    </Theme>
  );
}
