/** Cells as spreadsheets copy them: tabs and line breaks between, and quotes around one that holds either. */
export function copiedCells(text: string): string[][] {
  const lines: string[][] = [[]];
  const source = `${text.replace(/\r\n?/g, '\n').replace(/\n$/, '')}\n`;
  for (const [, quoted, plain = '', end] of source.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    lines.at(-1)?.push(quoted === undefined ? plain : quoted.replaceAll('""', '"'));
    if (end === '\n') lines.push([]);
  }
  return lines.slice(0, -1);
}
