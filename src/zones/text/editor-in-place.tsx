import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import type { InPlaceProps } from '#features/kit/zones/zone-editor.ts';
import type { Scene } from '#stage/context.ts';
import { letteringStyle } from '#stage/elements.ts';
import { keepFitted, shrinkToFit } from '#stage/fitting.ts';
import { withFont } from '#stage/fonts.ts';
import { paragraphs, words } from '#stage/stage.css.ts';
import { classes } from '#ui/classes.ts';
import * as css from './editor-in-place.css.ts';

/** A field that looks as the text does on the stage. */
export function TextInPlace({ zone, preview, onChange }: InPlaceProps<ZoneOf<'text'>>): ReactElement {
  const t = useText();
  const { apiUrl } = useHost().client;
  const [block, field] = [useRef<HTMLLabelElement>(null), useRef<HTMLTextAreaElement>(null)];

  useLayoutEffect(() => {
    const context = { content: preview ?? {}, urlOf: (hash: string) => apiUrl + preview?.urls[hash] };
    return withFont(block.current as HTMLElement, zone, { context } as Scene, () => ({})).stop;
  }, [zone.font, preview]);

  useLayoutEffect(() => {
    const [box, area] = [block.current as HTMLElement, field.current as HTMLElement];
    function fits(): boolean {
      area.style.height = '0';
      area.style.height = `${area.scrollHeight}px`;
      return area.offsetHeight <= box.clientHeight + 1;
    }
    shrinkToFit(area, fits);
    return keepFitted(box, () => shrinkToFit(area, fits));
  }, [zone]);

  useLayoutEffect(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, []);

  return (
    <label ref={block} className={classes(words, css.block)} style={letteringStyle(zone)}>
      <textarea
        ref={field}
        className={classes(paragraphs, css.field)}
        aria-label={t('layouts.settings.text')}
        placeholder={t('layouts.enter_text')}
        maxLength={LIMITS.zoneTextLength}
        value={zone.text}
        onInput={({ currentTarget }) => onChange({ text: currentTarget.value })}
      />
    </label>
  );
}
