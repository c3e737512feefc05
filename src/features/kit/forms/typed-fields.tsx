import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { LIMITS } from '#contract/limits.ts';
import { HEX_COLOUR, TRANSLUCENT_COLOUR } from '#domain/colour.ts';
import { hasFieldInHost } from '#domain/device-fields.ts';
import { webAddressIn } from '#domain/web-address.ts';
import { Field, Labelled, type Labelling } from '#ui/field.tsx';
import { Swatch } from '#ui/swatch.tsx';
import { useText } from '../host/host.ts';
import * as css from './typed-fields.css.ts';
import { NUMBERS, type Typed, useTyping } from './typing.ts';

type Props<Value> = Labelling & Typed<Value>;

export function NumberField({ value, onChange, ...field }: Props<number> & { min: number; max: number }): ReactElement {
  const typing = useTyping({ value, onChange } as Typed<number | null>, NUMBERS);
  return <Field type="number" inputMode="numeric" required {...field} {...typing} />;
}

export function WordsField({
  label,
  hint,
  max,
  rows,
  ...typed
}: Props<string> & { max: number; rows?: number }): ReactElement {
  const typing = useTyping(typed, { read: ({ value }) => value });
  return (
    <Labelled label={label} hint={hint}>
      {(control) => <textarea {...control} {...typing} dir="auto" className={css.words} maxLength={max} rows={rows} />}
    </Labelled>
  );
}

/** Only an `optional` one gives null, and only a `translucent` one takes `#rrggbbaa`. */
export function ColourField({
  label,
  optional,
  translucent,
  ...typed
}: Props<string | null> & { optional?: boolean; translucent?: boolean }): ReactElement {
  const t = useText();
  const picking = useRef({});
  const typing = useTyping(typed, {
    read({ value }) {
      const hex = value.trim().replace(/^#?/, '#');
      if (hex === '#' && optional) return null;
      return (translucent ? TRANSLUCENT_COLOUR : HEX_COLOUR).test(hex) ? hex : undefined;
    },
  });
  return (
    <Labelled label={label}>
      {(control) => (
        <div className={css.colour}>
          <Swatch
            label={t('layouts.pick', { label })}
            colour={typed.value ?? undefined}
            // The browser's picker knows no opacity, so the colour keeps the one it has.
            onPick={(colour) => typed.onChange(colour + (typed.value?.slice(7) ?? ''), picking.current)}
            onBlur={() => {
              picking.current = {};
            }}
          />
          <input
            {...control}
            {...typing}
            className={css.hex}
            data-long={typing.value.length > 7 || undefined}
            placeholder={optional ? t('editing.none') : undefined}
            autoComplete="off"
            spellcheck={false}
          />
        </div>
      )}
    </Labelled>
  );
}

/** Hands an address on only when it is finished: much that is typed on the way is an address too, and would be loaded. */
export function AddressField({ label, hint, value, onChange }: Props<string>): ReactElement {
  const t = useText();
  const [last, setLast] = useState<{ over: string; text: string; refused?: boolean }>();
  const typed = last?.over === value ? last : undefined;

  function finish(): void {
    if (!typed) return;
    const found = webAddressIn(typed.text);
    const address = found && !hasFieldInHost(found) ? found : undefined;
    setLast(address ? undefined : { ...typed, refused: true });
    if (address) onChange(address);
  }

  function press({ key, code, ctrlKey, metaKey }: KeyboardEvent): void {
    const saves = (ctrlKey || metaKey) && (key === 's' || code === 'KeyS');
    if (key === 'Enter' || saves) finish();
    if (key === 'Escape') setLast(undefined);
  }

  return (
    <Field
      label={label}
      hint={hint}
      error={
        typed?.refused
          ? t(hasFieldInHost(typed.text) ? 'device_fields.errors.in_host' : 'layouts.bad_address')
          : undefined
      }
      inputMode="url"
      autoComplete="off"
      spellcheck={false}
      maxLength={LIMITS.embedCodeLength}
      value={typed?.text ?? value}
      onInput={({ currentTarget }) => setLast({ over: value, text: currentTarget.value })}
      onBlur={finish}
      onKeyDown={press}
    />
  );
}
