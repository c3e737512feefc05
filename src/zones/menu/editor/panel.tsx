import { ChevronsDownUp, ChevronsUpDown } from 'lucide';
import { type ComponentProps, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useText } from '#features/kit/host/host.ts';
import { Alert, type Tone } from '#ui/alert.tsx';
import { Button, IconButton } from '#ui/button.tsx';
import * as css from './sheet.css.ts';

/** In the window's pixels. */
const [MARGIN, LEAST_HEIGHT] = [8, 340];

export interface Notice {
  tone: Tone;
  text: string;
}

interface Props extends ComponentProps<'div'> {
  tools: ReactNode;
  notice: Notice | undefined;
  /** It is not closed by its button meanwhile. */
  busy: boolean;
  onDone(): void;
}

const keepInside = (event: { stopPropagation(): void }): void => event.stopPropagation();

/**
 * A sheet at the foot of the window, below the zone that it edits, so that both are in view. It lies in the top layer,
 * where the canvas's scale does not reach it.
 */
export function Panel({ tools, notice, busy, onDone, children, ...rest }: Props): ReactElement {
  const t = useText();
  const ref = useRef<HTMLDivElement>(null);
  const [tall, setTall] = useState(false);

  useLayoutEffect(() => {
    const panel = ref.current as HTMLDivElement;
    const zone = panel.parentElement as HTMLElement;
    const listening = new AbortController();
    function place(): void {
      const { left, width, bottom } = zone.getBoundingClientRect();
      const furthest = document.documentElement.clientWidth - panel.offsetWidth - MARGIN;
      panel.style.left = `${Math.max(MARGIN, Math.min(left + (width - panel.offsetWidth) / 2, furthest))}px`;
      panel.style.setProperty('--room', `${Math.max(LEAST_HEIGHT, innerHeight - bottom - 2 * MARGIN)}px`);
    }
    panel.showPopover();
    const { top, bottom } = zone.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight - LEAST_HEIGHT) zone.scrollIntoView({ block: 'start', inline: 'nearest' });
    place();
    addEventListener('resize', place, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no form of its own
    <div
      ref={ref}
      popover="manual"
      role="group"
      aria-label={t('menu.sheet')}
      className={css.panel}
      data-tall={tall || undefined}
      onPointerDown={keepInside}
      {...rest}
    >
      <div className={css.bar}>
        <div className={css.tools}>{tools}</div>
        <IconButton
          icon={tall ? ChevronsDownUp : ChevronsUpDown}
          label={t(tall ? 'menu.lower' : 'menu.taller')}
          onClick={() => setTall(!tall)}
        />
        <Button variant="primary" busy={busy} onClick={onDone}>
          {t('menu.done')}
        </Button>
      </div>
      {children}
      {notice && (
        <div className={css.notice}>
          <Alert tone={notice.tone}>{notice.text}</Alert>
        </div>
      )}
    </div>
  );
}
