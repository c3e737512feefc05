export const OPERATORS = ['eq', 'ne', 'co', 'nocontains', 'lt', 'gt', 'lte', 'gte', 'in', 'notin'] as const;
export type Operator = (typeof OPERATORS)[number];

export const CONNECTORS = ['and', 'or', 'not'] as const;
export type Connector = (typeof CONNECTORS)[number];

export interface Condition {
  column: string;
  operator: Operator;
  /** Several for `in` and `notin`, otherwise one. */
  values: string[];
  /** Where the condition starts in the text that it was read from, counting from 1. */
  position?: number;
}

/** Terms in the order written. The first has no connector, or `not`. */
export type Filter = Term[];

interface Term {
  connector?: Connector;
  /** A condition, or a group in brackets. */
  test: Condition | Filter;
}

export type FilterFault =
  | 'expected_column'
  | 'expected_operator'
  | 'expected_value'
  | 'expected_connector'
  | 'unclosed_quote'
  | 'unclosed_bracket'
  | 'unopened_bracket'
  | 'too_deep'
  | 'too_large'
  | 'unknown_column'
  | 'unsuitable_operator'
  | 'unsuitable_value';

export class FilterError extends Error {
  constructor(
    readonly fault: FilterFault,
    readonly position: number,
    readonly found = '',
  ) {
    super(`${fault} at ${position}`);
  }
}

export function takesList(operator: Operator): boolean {
  return operator === 'in' || operator === 'notin';
}

export interface Logic<Result> {
  condition(condition: Condition): Result;
  and(parts: Result[]): Result;
  or(parts: Result[]): Result;
  not(part: Result): Result;
}

/** The one statement of precedence: `not` means "and not", and both bind tighter than `or`. */
export function interpret<Result>(filter: Filter, logic: Logic<Result>): Result {
  const alternatives: Result[][] = [[]];
  for (const { connector, test } of filter) {
    if (connector === 'or') alternatives.push([]);
    const result = Array.isArray(test) ? interpret(test, logic) : logic.condition(test);
    alternatives.at(-1)?.push(connector === 'not' ? logic.not(result) : result);
  }
  return logic.or(alternatives.map((parts) => logic.and(parts)));
}
