import { readdirSync, readFileSync } from 'node:fs';

/** Each value of a tree that is no object, with its dotted path. */
export function leavesOf(tree: object, prefix: string): [string, any][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'object' ? leavesOf(value, `${prefix}.${key}`) : [[`${prefix}.${key}`, value]],
  );
}

export function textsOf(language: string): Map<string, string> {
  return new Map(
    readdirSync(`locales/${language}`).flatMap((file) =>
      leavesOf(JSON.parse(readFileSync(`locales/${language}/${file}`, 'utf8')), file.replace('.json', '')),
    ),
  );
}
