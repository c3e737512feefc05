/** The items of an attribute that is a list, separated by spaces or commas. Undefined for none. */
export function wordsOf(attribute: string): string[] | undefined {
  return attribute.match(/[^\s,]+/g) ?? undefined;
}
