import { CODE_LENGTH } from '#contract/constants.ts';

const CYRILLIC_TWINS = 'АВСЕНКМОРТХУ';
const LATIN_TWINS = 'ABCEHKMOPTXY';

/** A code from whatever was typed or pasted: `123 456`, `bk7-m2x`, or Latin look-alikes on a Russian keyboard. */
export function readTypedCode(text: string, kind: 'digits' | 'alphanumeric'): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[А-Я]/g, (letter) => LATIN_TWINS[CYRILLIC_TWINS.indexOf(letter)] ?? '')
    .replace(kind === 'digits' ? /\D/g : /[^A-Z\d]/g, '')
    .slice(0, CODE_LENGTH);
}
