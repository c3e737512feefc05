import { FIELD_COLUMN } from '#contract/device-fields.ts';
import type { Resource } from '#contract/schemas/section.ts';
import type { Action, Section } from './section.ts';

/** What a host may take away from a table. */
export interface Narrowing {
  /** Ids, in order. The column that names the item always comes first. */
  columns?: string[];
  readonly?: boolean;
}

const NO_CONTROLS = { Add: undefined, Above: undefined, Beside: undefined };

export function unknownColumn<Item extends Resource>(section: Section<Item>, ids: string[] = []): string | undefined {
  return ids.find(
    (id) => !(section.own && id.startsWith(FIELD_COLUMN)) && !section.columns.some((column) => column.id === id),
  );
}

export function narrowed<Item extends Resource>(
  section: Section<Item>,
  { columns, readonly }: Narrowing,
): Section<Item> {
  const harmless = (actions: Action<Item>[] = []): Action<Item>[] => actions.filter((action) => action.harmless);
  const chosen = [...new Set([section.columns[0]?.id, ...(columns ?? [])])]
    .flatMap((id) => section.columns.filter((column) => column.id === id))
    .map((column) => ({ ...column, hidden: false }));
  const { own } = section;
  const chosenOwn: typeof own = own && {
    ...own,
    column: (field) => ({ ...own.column(field), hidden: !columns?.includes(FIELD_COLUMN + field.key) }),
  };
  return {
    ...section,
    ...(columns && { pinned: true, columns: chosen, own: chosenOwn }),
    ...(readonly && { readonly, actions: harmless(section.actions), tools: harmless(section.tools), ...NO_CONTROLS }),
  };
}
