import { CODE_LENGTH } from '#contract/constants.ts';

// No vowels, so a code is never a word, a month or a number such as 1E5. Of each look-alike pair, one or none.
const LETTERS = 'BCDFGHJKLMNPRTVWXY';
const CHARACTERS = `${LETTERS}23479`;

/** `randomBelow(n)` gives a whole number from 0 to n - 1. */
export function makePairingCode(randomBelow: (bound: number) => number): string {
  return Array.from({ length: CODE_LENGTH }, (_, index) => {
    const alphabet = index === 0 ? LETTERS : CHARACTERS;
    return alphabet[randomBelow(alphabet.length)];
  }).join('');
}
