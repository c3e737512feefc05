import { Check, ChevronDown } from 'lucide';
import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { BUILT_IN_FONT_NAMES, BUILT_IN_FONTS, isBuiltInFont } from '#contract/built-in-fonts.ts';
import { FONTS } from '#contract/content.ts';
import type { Font } from '#contract/schemas/settings.ts';
import type { Lettering } from '#contract/schemas/zone-parts.ts';
import type { Typed } from '#features/kit/forms/typing.ts';
import { failureLine } from '#features/kit/host/failures.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { holdBuiltInFont, SYSTEM_FAMILIES } from '#stage/fonts.ts';
import { classes } from '#ui/classes.ts';
import { Labelled } from '#ui/field.tsx';
import { Icon } from '#ui/icon.tsx';
import { item, separated } from '#ui/menu.css.ts';
import { Popover } from '#ui/popover.tsx';
import { FONT_LIST } from '../fonts/source.ts';
import * as css from './font-field.css.ts';

type Chosen = Lettering['font'];

interface Choice {
  font: Chosen;
  name: string;
}

/** An uploaded font is not fetched for its name alone, as it may have 25 MB. */
function FontName({ font, name, className }: Choice & { className: string }): ReactElement {
  const { apiUrl } = useHost().client;
  const [builtIn, setBuiltIn] = useState<string>();

  useEffect(() => {
    if (!isBuiltInFont(font)) return;
    const held = holdBuiltInFont(font);
    setBuiltIn(held.family);
    void held.load({ serverUrl: apiUrl, text: name });
    return held.release;
  }, [font]);

  const fontFamily = typeof font === 'number' ? undefined : isBuiltInFont(font) ? builtIn : SYSTEM_FAMILIES[font];
  return (
    <span className={className} style={{ fontFamily }}>
      {name}
    </span>
  );
}

interface ListProps extends Typed<Chosen> {
  id: string;
  label: string;
  groups: Choice[][];
  anchor: Element;
  onClose(): void;
}

/** Not a `<select>`, whose options browsers do not draw in a page's own fonts. */
function FontList({ id, label, groups, anchor, value, onChange, onClose }: ListProps): ReactElement {
  const chosen = useRef<HTMLButtonElement>(null);
  useEffect(() => chosen.current?.focus(), []);

  function move(event: KeyboardEvent<HTMLDivElement>): void {
    const options = [...event.currentTarget.querySelectorAll('button')];
    const current = options.indexOf(event.target as HTMLButtonElement);
    const next = { ArrowDown: current + 1, ArrowUp: current - 1, Home: 0, End: -1 }[event.key];
    if (event.key === 'Tab') onClose();
    else if (next !== undefined) options.at(next % options.length)?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <Popover {...{ id, anchor, onClose }} role="listbox" aria-label={label} className={css.list} onKeyDown={move}>
      {groups.flatMap((group) =>
        group.map((choice, index) => (
          <button
            key={choice.font}
            ref={choice.font === value ? chosen : undefined}
            type="button"
            role="option"
            aria-selected={choice.font === value}
            className={classes(item, index === 0 && separated)}
            onClick={() => {
              onClose();
              onChange(choice.font);
            }}
          >
            <FontName {...choice} className={css.sample} />
            {choice.font === value && <Icon of={Check} />}
          </button>
        )),
      )}
    </Popover>
  );
}

/** The account's fonts, the built-in ones, and the screen's own. */
export function FontField({ label, value, onChange }: Typed<Chosen> & { label: string }): ReactElement {
  const t = useText();
  const { data, error } = useWatched<{ resources: Font[] }>(FONT_LIST);
  const id = useId();
  const [anchor, setAnchor] = useState<Element>();
  const groups: Choice[][] = [
    (data.value?.resources ?? []).map(({ id, name }) => ({ font: id, name })),
    BUILT_IN_FONT_NAMES.map((font) => ({ font, name: BUILT_IN_FONTS[font].label })),
    FONTS.map((font) => ({ font, name: t(`layouts.choices.${font}`) })),
  ];
  const chosen = groups.flat().find(({ font }) => font === value) ?? { font: value, name: '' };
  return (
    <Labelled label={label} error={failureLine(t, error.value)}>
      {(control) => (
        <>
          <button
            {...control}
            type="button"
            role="combobox"
            aria-expanded={anchor !== undefined}
            aria-haspopup="listbox"
            aria-controls={anchor && id}
            className={css.opener}
            part="input"
            onClick={({ currentTarget }) => setAnchor(currentTarget)}
          >
            <FontName {...chosen} className={css.name} />
            <Icon of={ChevronDown} />
          </button>
          {anchor && (
            <FontList {...{ id, label, groups, anchor, value, onChange }} onClose={() => setAnchor(undefined)} />
          )}
        </>
      )}
    </Labelled>
  );
}
