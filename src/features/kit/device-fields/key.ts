import { LIMITS } from '#contract/limits.ts';
import { fold } from '#domain/folding.ts';

const CYRILLIC = 'абвгдежзийклмнопрстуфхцчшщъыьэюя';
const LATIN = 'a b v g d e zh z i y k l m n o p r s t u f h ts ch sh sch  y  e yu ya'.split(' ');

/** The key that is proposed for a field's name. Empty for a name with no Latin or Russian letter. */
export function keyFor(name: string): string {
  return fold(name)
    .replace(/[а-я]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? '')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z0-9]+/g, '_')
    .replace(/^[^a-z]+|_$/g, '')
    .slice(0, LIMITS.deviceFieldKeyLength);
}
