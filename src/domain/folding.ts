/** The form in which texts are compared: no case and no outer spaces in any script, ß as ss and ё as е. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/ß/g, 'ss').replace(/ё/g, 'е').replace(/ς/g, 'σ').trim();
}

/**
 * A key whose plain byte order is the order that people expect, so that any database can index it: "Screen 2" comes
 * before "Screen 10", and "Ärzte" sorts with the A's.
 */
export function sortKey(text: string): string {
  return fold(text)
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .normalize('NFC')
    .replace(/0*(\d+)/g, (_, digits: string) => `${String(digits.length).padStart(3, '0')}${digits}`);
}
