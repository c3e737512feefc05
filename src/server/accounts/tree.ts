export interface AccountPlace {
  id: number;
  ancestors: string;
}

/** The account's id and those above it, nearest first. */
export function lineage({ id, ancestors }: AccountPlace): number[] {
  return [id, ...ancestors.split('/').filter(Boolean).map(Number).reverse()];
}

/** Whether this is the account of the server's owner. */
export function isRoot({ ancestors }: Pick<AccountPlace, 'ancestors'>): boolean {
  return ancestors === '/';
}

export function ancestorsOfChild(parent: AccountPlace): string {
  return `${parent.ancestors}${parent.id}/`;
}
