import { type ReactElement, useEffect } from 'react';
import type { Manifest } from '#contract/schemas/screen.ts';
import type { Translate } from '#contract/texts.ts';
import { pickLanguage } from '#domain/language.ts';
import * as css from './player.css.ts';
import type { Screen } from './screen.ts';
import { translations } from './texts.ts';

function Pairing({ t, code }: { t: Translate; code: string }): ReactElement {
  return (
    <>
      <h1 className={css.heading}>{t('player.pairing.title')}</h1>
      <p className={css.text}>{t('player.pairing.text')}</p>
      <output className={css.code} aria-label={t('player.pairing.code')}>
        {code}
      </output>
    </>
  );
}

function Idle({ t, manifest: { name, branding, licensed } }: { t: Translate; manifest: Manifest }): ReactElement {
  return (
    <>
      {branding?.logo ? (
        <img className={css.logo} src={branding.logo} alt={branding.product_name} />
      ) : (
        branding && <p className={css.product}>{branding.product_name}</p>
      )}
      <h1 className={css.heading}>{name}</h1>
      <p className={css.text}>{t(licensed ? 'player.idle' : 'player.unlicensed')}</p>
    </>
  );
}

export function Player({ screen: { link, on } }: { screen: Screen }): ReactElement {
  const standing = link.standing.value;
  const manifest = standing.name === 'paired' ? standing.manifest : undefined;
  const language =
    manifest?.language ?? pickLanguage([new URLSearchParams(location.search).get('lng'), ...navigator.languages]);
  const t = translations.in(language);
  const title = manifest?.name ?? t('player.title');
  const colours = {
    '--primary': manifest?.branding?.primary_colour,
    '--secondary': manifest?.branding?.secondary_colour,
  };

  useEffect(() => {
    document.title = title;
    document.documentElement.lang = language;
  }, [title, language]);

  if (!on.value) return <main className={css.blank} aria-label={t('player.off')} />;
  return (
    <main className={css.screen}>
      <div className={css.glow} style={colours} />
      {standing.name === 'pairing' && <Pairing t={t} code={standing.code} />}
      {manifest && <Idle t={t} manifest={manifest} />}
      {standing.name !== 'pairing' && !manifest && <p className={css.text}>{t('player.connecting')}</p>}
      {!link.reachable.value && (
        <p className={css.notice} role="status">
          {t('player.unreachable')}
        </p>
      )}
    </main>
  );
}
