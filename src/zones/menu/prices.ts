import { LANGUAGES } from '#contract/constants.ts';

/** More digits than this are not kept exactly. */
const MOST_DIGITS = 12;

/** The whole part, and the fraction. `1,200` and `1.200` are among none of these: either is two different amounts. */
const NUMBERS = [
  /^(0|[1-9]\d*)(?:[.,](\d\d?|[-–—]))?$/,
  /^()[.,](\d\d)$/,
  /^([1-9]\d{0,2}(?:[\s'’]\d{3})+)(?:[.,](\d\d?|[-–—]))?$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)\.(\d\d?|[-–—])$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+),(\d\d?|[-–—])$/,
  /^([1-9]\d{0,2}(?:(?:,\d{3}){2,}|(?:\.\d{3}){2,}))$/,
];

export interface Amount {
  value: number;
  /** Whether it was typed with decimals, even if they are zeros. */
  decimals: boolean;
}

function readNumber(text: string): Amount | undefined {
  const [, whole, fraction = ''] = NUMBERS.map((form) => form.exec(text)).find(Boolean) ?? [];
  const digits = whole?.replace(/\D/g, '');
  if (digits === undefined || digits.length > MOST_DIGITS) return undefined;
  const decimals = /\d/.test(fraction);
  return { value: Number(`${digits}.${decimals ? fraction : 0}`), decimals };
}

/** The ways to write a currency's sign, in lower case. */
function signsOf(currency: string): string[] {
  const signs = LANGUAGES.flatMap((language) =>
    (['symbol', 'narrowSymbol'] as const).map((currencyDisplay) =>
      new Intl.NumberFormat(language, { style: 'currency', currency, currencyDisplay })
        .formatToParts(1)
        .find(({ type }) => type === 'currency'),
    ),
  );
  return [currency, ...signs.flatMap((sign) => sign?.value ?? [])].map((sign) => sign.toLowerCase());
}

/** Reads a price that can mean only one amount. One with another currency's sign, or with words, is none. */
export function priceReader(currency: string | null): (typed: string) => Amount | undefined {
  const signs = currency ? signsOf(currency) : [];
  return (typed) => {
    const text = typed.trim().toLowerCase();
    const unsigned = signs.flatMap((sign) => {
      if (text.startsWith(sign)) return text.slice(sign.length).trim();
      return text.endsWith(sign) ? text.slice(0, -sign.length).trim() : [];
    });
    return [text, ...unsigned].map(readNumber).find(Boolean);
  };
}

/**
 * Writes the prices of one menu as a language does, and whatever is no amount as it was typed. They all have two decimals
 * if any of `all` has some, so nothing is ever rounded.
 */
export function priceWriter(all: string[], currency: string | null, language: string): (typed: string) => string {
  const read = priceReader(currency);
  const digits = all.some((typed) => read(typed)?.decimals) ? 2 : 0;
  const format = new Intl.NumberFormat(language, {
    ...(currency && { style: 'currency', currency, currencyDisplay: 'narrowSymbol' }),
    minimumFractionDigits: digits,
    maximumFractionDigits: 2,
  });
  return (typed) => {
    const amount = read(typed);
    return amount ? format.format(amount.value) : typed.trim();
  };
}
