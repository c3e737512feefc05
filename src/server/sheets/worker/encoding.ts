import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { Unreadable } from './unreadable.ts';

/** What the letters of DOS and old Mac code pages turn into when they are read as Windows text. */
const MISREAD = /\uFFFD|\p{Ll}[‚„”†‡ˆ‰ƒŠŽŸ]\p{Ll}|[ЂЃЉЊЌЋЏѓ†‡‰‹¤¦¬]\p{L}|[а-я]Ё|\p{L}®\p{Ll}/u;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** Without a mark, UTF-16 shows in the zero half of each separator, digit and line end. */
function utf16Order(file: Buffer): string | undefined {
  const mark = file.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf16-le';
  if (mark === 'feff') return 'utf16-be';
  let [even, odd] = [0, 0];
  const sample = file.subarray(0, 4096);
  for (const [index, byte] of sample.entries()) if (byte === 0) index % 2 ? odd++ : even++;
  if (Math.abs(odd - even) <= sample.length / 50) return undefined;
  return odd > even ? 'utf16-le' : 'utf16-be';
}

/** Russian words are made of high bytes only. Western ones have a few among plain letters. */
function decodeWindows(file: Buffer): string {
  const asUtf8 = file.toString();
  const mostlyUtf8 = count(asUtf8, /[^\p{ASCII}\uFFFD]/gu) > count(asUtf8, /\uFFFD/g);
  const bytes = file.toString('latin1');
  const cyrillic = count(bytes, /[\xc0-\xff]{3,}/g) > count(bytes, /[a-z][\xc0-\xff]|[\xc0-\xff][a-z]/gi);
  const short = !/[a-z][\xc0-\xff]|[\xc0-\xff][a-z]/i.test(bytes) && /[\xc0-\xff]{2}/.test(bytes);
  const text = iconv.decode(file, cyrillic || short ? 'windows-1251' : 'windows-1252');
  const russian = count(text, /[а-я]/gi);
  // No Western word has four accented letters in a row.
  if (mostlyUtf8 || MISREAD.test(text) || (russian === 0 && /[\xc0-\xff]{4}/.test(bytes)))
    throw new Unreadable('sheets.file.encoding');
  return text;
}

/** Text as spreadsheets save it: UTF-8, UTF-16, or the Windows code page of a shipped language. */
export function decodeText(file: Buffer): string {
  const order = utf16Order(file);
  const wide = order && iconv.decode(file, order);
  if (/[\0\p{Surrogate}]/u.test((wide ?? file.toString('latin1')).replace(/\0{1,4096}$/, '')))
    throw new Unreadable('sheets.file.unknown');
  // DOS ends a file with Ctrl-Z.
  const text = wide ?? (isUtf8(file) ? file.toString() : decodeWindows(file));
  return text.replace(/^\uFEFF+/, '').replace(/[\0\cZ]{1,4096}$/, '');
}
