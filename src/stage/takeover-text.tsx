import { CircleCheck, Info, OctagonAlert, TriangleAlert } from 'lucide';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { directionOf } from '#domain/text-direction.ts';
import { Glyph } from './glyph.tsx';
import { paragraphs } from './stage.css.ts';
import { coloursOf, type TakeoverDesign } from './takeover-designs.ts';
import * as css from './takeover-text.css.ts';

const SIGNS = { emergency: OctagonAlert, warning: TriangleAlert, notice: Info, all_clear: CircleCheck };

/** As shares of the shorter side. A word is broken only if it would make the letters smaller than `unbroken`. */
const SIZES = { sign: 0.2, largest: 0.24, unbroken: 0.06 };

/** Gives the message the largest letters with which all of it is seen. */
function fit(area: HTMLElement): void {
  const message = area.firstElementChild as HTMLElement;
  const side = Math.min(area.clientWidth, area.clientHeight);
  (message.firstElementChild as HTMLElement).style.fontSize = `${side * SIZES.sign}px`;
  for (const overflowWrap of ['normal', 'break-word']) {
    let [fits, tooLarge] = [0, side * SIZES.largest];
    for (let step = 0; step < 8; step++) {
      const size = (fits + tooLarge) / 2;
      Object.assign(message.style, { overflowWrap, fontSize: `${size}px` });
      if (message.offsetHeight > area.clientHeight || message.scrollWidth > message.clientWidth) tooLarge = size;
      else fits = size;
    }
    message.style.fontSize = `${fits || tooLarge}px`;
    if (fits >= side * SIZES.unbroken) return;
  }
}

/** A takeover's text in its design. It fills a container that has a size and is positioned: a screen, or a preview. */
export function TakeoverText({ text, design }: { text: string; design?: TakeoverDesign }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const area = ref.current as HTMLElement;
    const resizes = new ResizeObserver(() => fit(area));
    resizes.observe(area);
    return () => resizes.disconnect();
  }, [text]);

  return (
    <div className={css.ground} style={coloursOf(design)}>
      <div ref={ref} className={css.area}>
        <div className={css.message} dir={directionOf(text)}>
          <div className={css.sign}>
            <Glyph of={SIGNS[design ?? 'notice'] ?? Info} />
          </div>
          <div className={paragraphs}>{text}</div>
        </div>
      </div>
    </div>
  );
}
