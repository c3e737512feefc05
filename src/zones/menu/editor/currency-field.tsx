import { type ReactElement, useMemo } from 'react';
import type { Typed } from '#features/kit/forms/typing.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { input } from '#ui/field.css.ts';
import { Select } from '#ui/select.tsx';

const COMMON = ['EUR', 'USD', 'GBP', 'CHF', 'RUB'];

/** With a `className`, it is the bare control. */
export function CurrencyField({
  value,
  onChange,
  className,
}: Typed<string | null> & { className?: string }): ReactElement {
  const t = useText();
  const language = useHost().language.value;
  const options = useMemo(() => {
    const names = new Intl.DisplayNames(language, { type: 'currency' });
    // The name of one that is no longer in use gives its years.
    const current = Intl.supportedValuesOf('currency').filter((code) => !/\d{4}/.test(names.of(code) ?? ''));
    const codes = [...new Set([...COMMON, ...current, ...(value ? [value] : [])])];
    return [
      { value: '', label: t('menu.no_currency') },
      ...codes.map((code) => ({ value: code, label: `${code} · ${names.of(code)}` })),
    ];
  }, [language, value]);
  const control = {
    value: value ?? '',
    onChange: ({ currentTarget }: { currentTarget: HTMLSelectElement }) => onChange(currentTarget.value || null),
  };

  if (!className) return <Select label={t('menu.currency')} options={options} {...control} />;
  return (
    <select className={`${input} ${className}`} aria-label={t('menu.currency')} {...control}>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
