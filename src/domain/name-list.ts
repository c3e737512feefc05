/** "A, B, …": some names, and an ellipsis if there are more than these in all. */
export function nameList(names: string[], total: number): string {
  return (total > names.length ? [...names, '…'] : names).join(', ');
}
