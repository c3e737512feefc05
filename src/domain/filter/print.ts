import type { Condition, Filter } from './filter.ts';

export function printValue(value: string): string {
  return /^[^\s(),"\\]+$/.test(value) ? value : `"${value.replace(/["\\]/g, '\\$&')}"`;
}

function printCondition({ column, operator, values }: Condition): string {
  return `${column} ${operator} ${values.map(printValue).join(',')}`;
}

/** The text that `parseFilter` reads back as the same filter. */
export function printFilter(filter: Filter): string {
  return filter
    .map(
      ({ connector, test }) =>
        `${connector ? `${connector} ` : ''}${Array.isArray(test) ? `(${printFilter(test)})` : printCondition(test)}`,
    )
    .join(' ');
}
