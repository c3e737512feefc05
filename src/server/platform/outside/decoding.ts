import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import type { Fetched } from './guarded-fetch.ts';

const MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** An answer as text. Valid UTF-8 is believed over any label, as labels are more often wrong than other text looks like it. */
export function decodeAnswer({ body, headers }: Pick<Fetched, 'body' | 'headers'>): string {
  const declared = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(body.toString('latin1', 0, 200))?.[1];
  const served = /charset="?([\w-]+)/i.exec(headers.get('content-type') ?? '')?.[1];
  const labelled = [declared, served].find((label) => label && !/^utf-?8$/i.test(label) && iconv.encodingExists(label));
  return iconv.decode(
    body,
    MARKS[body.toString('hex', 0, 2)] ?? (isUtf8(body) ? 'utf-8' : (labelled ?? 'windows-1252')),
  );
}
