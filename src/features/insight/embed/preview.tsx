import { type Signal, useComputed, useSignal } from '@preact/signals';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import { RegisterDevices } from '#features/fleet/index.ts';
import { GuestCard, GuestFlow } from '#features/identity/index.ts';
import { BrandLogo } from '#features/kit/host/brand-logo.tsx';
import { type GuestStep, LOGIN, SIGN_UP } from '#features/kit/host/guest-steps.ts';
import { HostContext, useHost, useText } from '#features/kit/host/host.ts';
import { classes } from '#ui/classes.ts';
import { Theme } from '#ui/theme.tsx';
import { useSize } from '#ui/use-size.ts';
import { Dashboard } from '../dashboard/dashboard.tsx';
import { type Choice, GUEST_HEIGHT, isForGuests, type Widget } from './choice.ts';
import * as css from './embed.css.ts';
import { AnalyticsPreview, AppPreview, Forbidden, ListPreview, ProfilePreview } from './page-previews.tsx';
import { createPreviewHost } from './preview-host.ts';
import type { Settings } from './settings.ts';

/** A table shows its columns, and the app its navigation, only on a wide page. */
const WIDE_PAGE = 820;
const APP_PAGE = 1100;
const LEAST_LEGIBLE_SCALE = 0.75;
const LEAST_STILL_SCALE = 0.5;

/** These can upload, or lead on to editors, so their preview takes no input. */
export function isStill(widget: Widget): boolean {
  return !['login', 'signup', 'register-devices', 'devices', 'dashboard'].includes(widget);
}

/** A widget is drawn on a page that has room for it, which is scaled down to fit. */
function scaleFor(widget: Widget, width = WIDE_PAGE, height = GUEST_HEIGHT): number {
  if (widget === 'dashboard' || widget === 'register-devices') return 1;
  const fit = isForGuests(widget) ? height / GUEST_HEIGHT : width / (widget === 'app' ? APP_PAGE : WIDE_PAGE);
  return fit >= (isStill(widget) ? LEAST_STILL_SCALE : LEAST_LEGIBLE_SCALE) ? Math.min(fit, 1) : 1;
}

function Guest({ step }: { step: GuestStep }): ReactElement {
  const branding = useHost().client.session.branding.value;
  return (
    <GuestCard logo={branding && <BrandLogo width={200} />}>
      <GuestFlow step={step} />
    </GuestCard>
  );
}

function Register(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <div className={css.centred}>
      <RegisterDevices open={open} onOpenChange={setOpen} />
    </div>
  );
}

function Feature({ choice, step }: { choice: Choice; step: GuestStep | undefined }): ReactElement {
  const { session } = useHost().client;
  switch (choice.widget) {
    case 'login':
      return <Guest step={step ?? LOGIN} />;
    case 'signup':
      return <Guest step={step ?? SIGN_UP} />;
    case 'register-devices':
      return session.can('register_devices') ? <Register /> : <Forbidden />;
    case 'app':
      return <AppPreview />;
    case 'analytics':
      return <AnalyticsPreview />;
    case 'profile':
      return <ProfilePreview />;
    case 'dashboard':
      return <Dashboard cards={choice.cards.length > 0 ? choice.cards : undefined} />;
    default:
      return <ListPreview name={choice.widget} choice={choice} />;
  }
}

/** The features that the chosen widget shows, as it would show them. Give it the widget as its key. */
export function Preview({ choice, settings }: { choice: Signal<Choice>; settings: Settings }): ReactElement {
  const outer = useHost();
  const t = useText();
  const { widget, theme } = choice.value;
  const step = useSignal<GuestStep | undefined>(undefined);
  const language = useComputed(() => choice.value.lang || outer.language.value);
  const host = useMemo(
    () =>
      createPreviewHost(outer, settings, {
        language,
        showStep(next) {
          step.value = next;
        },
      }),
    [],
  );
  const cards = settings.ownBrand.value?.cards;
  useEffect(() => storeOf(host.client).refresh(), [cards]);

  const ref = useRef<HTMLElement>(null);
  const scale = scaleFor(widget, useSize(ref, 'clientWidth'), useSize(ref, 'clientHeight'));
  const size = `${100 / scale}%`;
  const feature = <Feature choice={choice.value} step={step.value} />;

  return (
    <section ref={ref} className={css.viewport} aria-label={t('embed.preview.title')}>
      <div className={css.scaled} style={{ width: size, height: size, scale: String(scale) }}>
        <HostContext.Provider value={host}>
          <Theme branding={settings.branding.value} theme={theme} lang={language.value} className={css.page}>
            {isStill(widget) ? (
              <div className={classes(css.still, widget === 'app' && css.app)} inert aria-hidden="true">
                {feature}
              </div>
            ) : (
              feature
            )}
          </Theme>
        </HostContext.Provider>
      </div>
    </section>
  );
}
