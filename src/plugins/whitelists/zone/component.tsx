import { signal } from '@preact/signals';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { MINUTE } from '#contract/constants.ts';
import de from '#locales/de/whitelists.json';
import en from '#locales/en/whitelists.json';
import ru from '#locales/ru/whitelists.json';
import { componentView, type ZoneProps } from '#stage/component-view.tsx';
import { spacingStyle } from '#stage/elements.ts';
import { IdleReset } from '#stage/idle-reset.tsx';
import { failsToLoad, isReachable } from '#stage/reachability.ts';
import { watchUserActivity } from '#stage/user-activity.ts';
import type { SiteListSource } from '../schema.ts';
import { type ISOLATIONS, SANDBOX, siteOfPage } from '../sites.ts';
import * as css from './view.css.ts';

type Props = ZoneProps<'whitelists', SiteListSource>;

const LOOK_EVERY = 100;
/** In letter sizes: the least that holds the bar and the question to an idle visitor. */
const ROOM = 12;

/** What the frames of this page hold of a visitor. Only a new page is rid of it, so once they have left, no site is shown. */
const traces = signal<'none' | 'visitor' | 'left'>('none');

/** The wrapper is of this origin and has no script, so the zone itself hears what its policy stops. */
function Pages({ source, context, t, onRetry }: Props & { onRetry(): void }): ReactElement {
  const ref = useRef<HTMLIFrameElement>(null);
  const used = useRef(false);
  const [trouble, setTrouble] = useState<'blocked' | 'unavailable'>();
  /** The site has answered with an error page of its own. */
  const [faulty, setFaulty] = useState(false);

  useEffect(() => {
    void failsToLoad(source.home).then(async (fails) => {
      if (!fails) return;
      context.screen?.note(`The home page of "${source.name}" does not load`);
      if (await isReachable(source.home)) setFaulty(true);
      else if (!used.current) setTrouble('unavailable');
    });
  }, []);

  useLayoutEffect(() => {
    const frame = ref.current as HTMLIFrameElement;
    const unwatch = watchUserActivity(frame, () => {
      used.current = true;
      if (traces.value === 'none') traces.value = 'visitor';
    });
    function block({ blockedURI }: SecurityPolicyViolationEvent): void {
      context.screen?.note(`"${source.name}" does not allow ${siteOfPage(blockedURI) ?? 'an address'}`);
      setTrouble('blocked');
    }
    const listen = (): void => frame.contentDocument?.addEventListener('securitypolicyviolation', block);
    // Its `load` waits for all of the home page, which a visitor may leave before then.
    const timer = setInterval(listen, LOOK_EVERY);
    frame.onload = () => {
      clearInterval(timer);
      listen();
      if (!frame.contentDocument?.querySelector('iframe')) setTrouble('unavailable');
    };
    return () => {
      clearInterval(timer);
      unwatch();
    };
  }, []);

  useEffect(() => {
    if (!trouble && !faulty) return;
    const timer = setTimeout(() => (trouble || !used.current) && onRetry(), MINUTE);
    return () => clearTimeout(timer);
  }, [trouble, faulty]);

  if (trouble) {
    return (
      <p className={css.notice} role="alert">
        {t(`whitelists.${trouble}`)}
      </p>
    );
  }
  const isolation: (typeof ISOLATIONS)[number] =
    'credentialless' in HTMLIFrameElement.prototype ? 'credentialless' : 'read-only';
  return (
    <iframe
      ref={ref}
      className={css.pages}
      title={source.name}
      sandbox={SANDBOX}
      src={`${source.wrapper}&isolation=${isolation}`}
    />
  );
}

function Browser(props: Props): ReactElement {
  const { source, context, t } = props;
  const [loads, setLoads] = useState(0);
  const goHome = (): void => setLoads((count) => count + 1);

  // It is drawn anew for each visitor, so its end is the end of a visit, however that comes about.
  useLayoutEffect(
    () => () => {
      if (traces.value !== 'visitor') return;
      traces.value = 'left';
      context.navigation?.reloadPage();
    },
    [],
  );
  return (
    <>
      {!context.screen && <p className={css.notice}>{siteOfPage(source.home)?.replace(/^.*\//, '')}</p>}
      {context.screen &&
        (traces.value === 'left' ? (
          <p className={css.notice}>{t('whitelists.unavailable')}</p>
        ) : (
          <Pages key={`${loads} ${source.wrapper}`} {...props} onRetry={goHome} />
        ))}
      <div className={css.bar}>
        <button type="button" className={css.home} onClick={goHome}>
          <svg className={css.house} viewBox="0 0 24 24" aria-hidden="true">
            <path d="M3 10.5 12 3l9 7.5V21h-6v-7H9v7H3z" />
          </svg>
          {t('whitelists.home_button')}
        </button>
      </div>
    </>
  );
}

function View(props: Props): ReactElement | null {
  const { zone, source, context, width, height, t } = props;
  if (!source.home) return null;
  return (
    <IdleReset
      context={context}
      idleSeconds={source.idle_seconds}
      // Scrolling a page leaves no sign, so whoever opened this layout is asked before it returns.
      entered={context.navigation?.opened}
      texts={{
        question: t('whitelists.idle.question'),
        consequence: t('whitelists.idle.text'),
        stay: t('whitelists.idle.stay'),
      }}
      className={css.zone}
      style={{
        ...spacingStyle(zone),
        color: zone.colour,
        fontSize: `${Math.min(zone.size, width / ROOM, height / ROOM)}px`,
        fontWeight: zone.bold ? 700 : 500,
      }}
    >
      {() => <Browser {...props} />}
    </IdleReset>
  );
}

export const mount = componentView(View, { en: { whitelists: en }, de: { whitelists: de }, ru: { whitelists: ru } });
