import { crc32 } from 'node:zlib';

// An export gives each row a stamp: a checksum of its id, and one of each value that an import can change. From it an
// import tells a cell that was edited in the file from one whose item has changed since.

export const STAMP = 'stamp';
const WIDTH = 5;
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';

function checksum(text: string): string {
  // Several times as quick as `toString(36)`.
  let digits = '';
  for (let rest = crc32(text); digits.length < WIDTH; rest = Math.floor(rest / 36)) digits = DIGITS[rest % 36] + digits;
  return digits;
}

/**
 * It begins with a letter, so that no spreadsheet takes it for a number. Columns that come and go have no fixed place:
 * those of them that have a value follow in pairs of name and value.
 */
export function stampOf(id: number, values: string[], named: [name: string, value: string][] = []): string {
  let stamp = `s${checksum(String(id))}`;
  for (const value of values) stamp += checksum(value);
  for (const [name, value] of named) stamp += checksum(name) + checksum(value);
  return stamp;
}

/** Tells whether the value at a place, or under a name, is what was exported. Undefined if the stamp is not the item's. */
export function readStamp(
  stamp: string,
  id: number,
  places: number,
): ((place: number | string, value: string) => boolean) | undefined {
  const own = stampOf(id, []);
  const fixed = own.length + places * WIDTH;
  if (!stamp.startsWith(own) || stamp.length < fixed || (stamp.length - fixed) % (2 * WIDTH) !== 0) return undefined;
  return (place, value) => {
    if (typeof place === 'number') return stamp.startsWith(checksum(value), own.length + place * WIDTH);
    const name = checksum(place);
    for (let at = fixed; at < stamp.length; at += 2 * WIDTH)
      if (stamp.startsWith(name, at)) return stamp.startsWith(checksum(value), at + WIDTH);
    return value === '';
  };
}
