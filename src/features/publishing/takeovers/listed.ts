/** A page of a list that has no folders. */
export interface Listed<Item> {
  resources: Item[];
  total: number;
}
