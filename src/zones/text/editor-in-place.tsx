import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { ZoneOf } from '#contract/schemas/layout.ts';
import { useText } from '#features/kit/host/host.ts';
import type { InPlaceProps } from '#features/kit/zones/zone-editor.ts';
import { letteringStyle } from '#stage/elements.ts';
import { paragraphs, words } from '#stage/stage.css.ts';
import { classes } from '#ui/classes.ts';
import * as css from './editor-in-place.css.ts';

const AS_DRAWN = { fontFamily: 'var(--drawn-font-family)', fontSize: 'var(--drawn-font-size)' };
/** Gives an empty last line its height. */
const ZERO_WIDTH_SPACE = '\u200b';

/** A field that looks as the text does on the stage. An unseen copy of the text gives it its height. */
export function TextInPlace({ zone, onChange }: InPlaceProps<ZoneOf<'text'>>): ReactElement {
  const t = useText();
  const field = useRef<HTMLTextAreaElement>(null);
  const placeholder = t('layouts.enter_text');

  useLayoutEffect(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, []);

  return (
    <label className={classes(words, css.block)} style={{ ...letteringStyle(zone), ...AS_DRAWN }}>
      <span className={css.lines}>
        <span className={css.unseen}>{(zone.text || placeholder) + ZERO_WIDTH_SPACE}</span>
        <textarea
          ref={field}
          className={classes(paragraphs, css.field)}
          aria-label={t('layouts.settings.text')}
          placeholder={placeholder}
          maxLength={LIMITS.zoneTextLength}
          value={zone.text}
          onInput={({ currentTarget }) => onChange({ text: currentTarget.value })}
        />
      </span>
    </label>
  );
}
