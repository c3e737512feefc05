import type { ReactElement } from 'react';
import type { Manifest } from '#contract/schemas/screen.ts';
import type { Translate } from '#contract/texts.ts';
import { brandingIn, type PairingState } from './pairing-state.ts';
import * as css from './player.css.ts';
import type { Screen } from './screen.ts';
import { languageOf, translations } from './texts.ts';

interface Props {
  t: Translate;
  screen: Screen;
  logo: string | undefined;
}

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

function Idle({ t, screen: { publications }, manifest }: Omit<Props, 'logo'> & { manifest: Manifest }): ReactElement {
  const { name, licensed, publication } = manifest;
  const awaited = publications.fault.value === 'storage_full' ? 'player.storage_full' : 'player.loading';
  const state = publication && !publications.loaded.value ? awaited : 'player.idle';
  return (
    <>
      <h1 className={css.heading}>{name}</h1>
      <p className={css.text}>{t(licensed ? state : 'player.unlicensed')}</p>
    </>
  );
}

/** What a screen shows while it has nothing to play. */
export function Card({ t, screen, logo }: Props): ReactElement {
  const pairingState = screen.link.pairingState.value;
  const manifest = screen.manifest.value;
  const branding = brandingIn(pairingState);
  const colours = {
    '--primary': branding?.primary_colour,
    '--secondary': branding?.secondary_colour,
  };
  return (
    <>
      <div className={css.glow} style={colours} />
      {logo ? (
        <img className={css.logo} src={logo} alt={branding?.product_name} />
      ) : (
        branding && <p className={css.product}>{branding.product_name}</p>
      )}
      {pairingState.name === 'pairing' && <Pairing t={t} code={pairingState.code} />}
      {manifest && <Idle {...{ t, screen, manifest }} />}
      {pairingState.name !== 'pairing' && !manifest && <p className={css.text}>{t('player.connecting')}</p>}
      {!screen.link.reachable.value && (
        <p className={css.notice} role="status">
          {t('player.unreachable')}
        </p>
      )}
    </>
  );
}

/** In a tab that has given way to another of the same browser. */
export function Elsewhere({
  pairingState,
  onPlayHere,
}: {
  pairingState?: PairingState;
  onPlayHere(): void;
}): ReactElement {
  const t = translations.in(languageOf(pairingState?.name === 'paired' ? pairingState.manifest : undefined));
  return (
    <main className={css.elsewhere}>
      <div className={css.glow} />
      <h1 className={css.heading}>{t('player.elsewhere.title')}</h1>
      <p className={css.text}>{t('player.elsewhere.text')}</p>
      <button type="button" className={css.button} onClick={onPlayHere}>
        {t('player.elsewhere.action')}
      </button>
    </main>
  );
}
