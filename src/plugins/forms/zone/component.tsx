import { type CSSProperties, type ReactElement, useMemo } from 'react';
import { textColourOn } from '#domain/colour.ts';
import de from '#locales/de/forms.json';
import en from '#locales/en/forms.json';
import ru from '#locales/ru/forms.json';
import { componentView, type ZoneProps } from '#stage/component-view.tsx';
import { spacingStyle } from '#stage/elements.ts';
import { IdleReset } from '#stage/idle-reset.tsx';
import { qrOutline } from '#stage/qr-outline.ts';
import type { FormSource } from '../schema.ts';
import { Steps } from './steps.tsx';
import * as css from './view.css.ts';

/** In letter sizes: the least that holds a question with its keyboard, and a code with its caption. */
const ROOM = { form: [22, 20], both: [32, 20], qr: [10, 13] } as const;

function Code({ address, caption }: { address: string; caption: string }): ReactElement {
  const { dark, size } = useMemo(() => qrOutline(address), [address]);
  return (
    <figure className={css.invitation}>
      <svg className={css.code} viewBox={`0 0 ${size} ${size}`} aria-hidden="true" shape-rendering="crispEdges">
        <rect width={size} height={size} rx={1} fill="#fff" />
        <path d={dark} fill="#000" />
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function View(props: ZoneProps<'forms', FormSource>): ReactElement | null {
  const { zone, source, context, width, height, t } = props;
  if (source.questions.length === 0) return null;
  const { phone_url } = source;
  const view = phone_url ? zone.view : 'form';
  const upright = view === 'both' && height > width;
  const [wide, high] = upright ? [22, 32] : ROOM[view];
  const style = {
    ...spacingStyle(zone),
    color: zone.colour,
    fontSize: `${Math.min(zone.size, width / wide, height / high)}px`,
    fontWeight: zone.bold ? 700 : 400,
    gridTemplate:
      view !== 'both' ? '100% / 100%' : upright ? 'minmax(0, 1fr) 11em / 100%' : '100% / minmax(0, 1fr) 10em',
    '--accent': zone.accent,
    '--on-accent': textColourOn(zone.accent),
  } as CSSProperties;
  const address = phone_url && new URL(phone_url, context.serverUrl ?? location.origin).href;
  const code = address && view !== 'form' && <Code address={address} caption={t('forms.scan')} />;

  if (view === 'qr') {
    return (
      <div className={css.zone} style={style}>
        {code}
      </div>
    );
  }
  const texts = { question: t('forms.idle.question'), consequence: t('forms.idle.text'), stay: t('forms.idle.stay') };
  return (
    <IdleReset {...{ context, texts, style }} className={css.zone} idleSeconds={source.idle_seconds}>
      {(leave) => (
        <>
          <Steps {...props} onFinished={leave} />
          {code}
        </>
      )}
    </IdleReset>
  );
}

export const mount = componentView(View, { en: { forms: en }, de: { forms: de }, ru: { forms: ru } });
