import type { ReadonlySignal } from '@preact/signals';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { TakeoverText } from '#stage/takeover-text.tsx';
import { Card } from './cards.tsx';
import { type Size, upright } from './geometry.ts';
import { brandingIn } from './pairing-state.ts';
import { Playback } from './playback.tsx';
import * as css from './player.css.ts';
import type { Screen } from './screen.ts';
import { SerialStep } from './serial-step.tsx';
import { languageOf, translations } from './texts.ts';

interface Props {
  screen: Screen;
  logo: ReadonlySignal<string | undefined>;
  viewport: ReadonlySignal<Size>;
}

export function Player({ screen, logo, viewport }: Props): ReactElement {
  const [manifest, showing, on] = [screen.manifest.value, screen.showing.value, screen.on.value];
  const takeover = screen.takeover.value;
  const language = languageOf(manifest);
  const t = translations.in(language);
  const title = manifest?.name ?? brandingIn(screen.link.pairingState.value)?.product_name ?? t('player.title');

  useEffect(() => {
    document.title = title;
    document.documentElement.lang = language;
  }, [title, language]);

  // A card that is up stays until content covers it. None flashes up before content, at a start or a switching on.
  const [covered, setCovered] = useState(false);
  const carded = useRef(false);
  const opening = Boolean(manifest?.publication) && !screen.publications.opened.value;
  carded.current = on && !takeover?.text && (showing ? carded.current && !covered : !opening);

  const serialStep = <SerialStep key="serial" screen={screen} t={t} />;
  if (!on)
    return (
      <main className={css.blank} aria-label={t('player.off')}>
        {serialStep}
      </main>
    );
  const { width, height, degrees } = upright(manifest?.orientation ?? 'landscape', viewport.value);
  const turned = {
    width: `${width}px`,
    height: `${height}px`,
    transform: `translate(-50%, -50%) rotate(${degrees}deg)`,
  };
  const resolution = { width: width * devicePixelRatio, height: height * devicePixelRatio };
  return (
    <main className={css.screen} style={degrees === 0 ? undefined : { ...turned, top: '50%', left: '50%' }}>
      {carded.current && <Card t={t} screen={screen} logo={logo.value} />}
      {manifest && showing && <Playback {...{ screen, manifest, showing, resolution }} onCover={setCovered} />}
      {takeover?.text && <TakeoverText text={takeover.text} design={takeover.design} />}
      {!takeover && serialStep}
    </main>
  );
}
