import type { FilterItem } from '#contract/schemas/list.ts';
import type { Filter } from './filter.ts';
import { printValue } from './print.ts';

/** The flat form that saved lists have on the wire, as filter text. Whether it makes sense is the parser's to say. */
export function itemsAsText(items: FilterItem[]): string {
  return items
    .map(({ column_id, operator, value, connector, groupStart, groupEnd }, index) => {
      const joint = index > 0 ? (connector ?? 'and') : connector === 'not' && connector;
      const values = [value].flat().map((one) => printValue(String(one)));
      const condition = `${'('.repeat(Number(groupStart ?? 0))}${printValue(column_id)} ${operator} ${values.join(',')}`;
      return `${joint ? `${joint} ` : ''}${condition}${')'.repeat(Number(groupEnd ?? 0))}`;
    })
    .join(' ');
}

/** Undefined for a filter that the flat form cannot say: one with a group that opens with `not`. */
export function filterAsItems(filter: Filter): FilterItem[] | undefined {
  const items: FilterItem[] = [];
  const deeper = (brackets: number | boolean | undefined): number | true => !brackets || Number(brackets) + 1;

  for (const { connector, test } of filter) {
    const joint = connector && { connector };
    if (!Array.isArray(test)) {
      const { column, operator, values } = test;
      items.push({ ...joint, column_id: column, operator, value: values.length > 1 ? values : (values[0] ?? '') });
      continue;
    }
    const inner = filterAsItems(test);
    const [first, last] = [inner?.[0], inner?.at(-1)];
    if (!inner || !first || !last || first.connector) return undefined;
    Object.assign(first, joint, { groupStart: deeper(first.groupStart) });
    last.groupEnd = deeper(last.groupEnd);
    items.push(...inner);
  }
  return items;
}
