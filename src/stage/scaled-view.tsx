import type { ComponentType } from 'react';
import { render } from 'react-dom';
import { LANGUAGES, type Language } from '#contract/constants.ts';
import type { Alignment, Lettering } from '#contract/schemas/zone-parts.ts';
import type { Translate } from '#contract/texts.ts';
import { createTranslations } from '#domain/translations.ts';
import type { ZoneTexts } from './component-view.tsx';
import type { Scene, StageContext, ZoneHandle } from './context.ts';
import { element, letteringStyle } from './elements.ts';
import * as css from './scaled-view.css.ts';

const PERCENT = { start: 0, center: 50, end: 100 };

export interface ScaledProps<Zone> {
  zone: Zone;
  context: StageContext;
  /** The zone's width over its height. */
  aspect: number;
  t: Translate;
}

/** Draws a component at its natural size in the zone's lettering, and shrinks it as a whole where the zone is smaller. */
export function scaledView<Zone extends Lettering & Alignment>(
  View: ComponentType<ScaledProps<Zone>>,
  texts: ZoneTexts,
): (box: HTMLElement, zone: Zone, scene: Scene) => ZoneHandle {
  const translations = createTranslations();
  for (const language of LANGUAGES) translations.add(language, texts[language]);

  return (box, zone, scene) => {
    const content = box.appendChild(element('div', css.content));
    const [x, y] = [PERCENT[zone.align], PERCENT[zone.valign]];
    Object.assign(content.style, letteringStyle(zone), {
      left: `${x}%`,
      top: `${y}%`,
      transformOrigin: `${x}% ${y}%`,
    });

    function fit(): void {
      const scale = Math.min(1, box.clientWidth / content.offsetWidth, box.clientHeight / content.offsetHeight) || 1;
      content.style.transform = `translate(-${x}%, -${y}%) scale(${scale})`;
    }
    function draw(): void {
      const { context } = scene;
      const t = translations.in(context.language as Language);
      render(<View {...{ zone, context, t }} aspect={box.clientWidth / box.clientHeight} />, content);
      fit();
    }

    // The content changes its size with the time, and when its font arrives.
    const [ofContent, ofBox] = [new ResizeObserver(fit), new ResizeObserver(draw)];
    ofContent.observe(content);
    ofBox.observe(box);
    draw();
    return {
      update: draw,
      stop() {
        ofContent.disconnect();
        ofBox.disconnect();
        render(null, content);
      },
    };
  };
}
