import { fold } from '../folding.ts';
import { type Condition, type Filter, interpret } from './filter.ts';

/** Something that a filter's column names, such as a tag. */
export interface Name {
  column: string;
  name: string;
}

/** Whether a condition gives the whole name. A part of one, or a bound, is a pattern and refers to nothing. */
function gives({ column, operator, values }: Condition, wanted: Name): boolean {
  const isBound = operator.startsWith('lt') || operator.startsWith('gt');
  return column === wanted.column && !isBound && values.some((value) => fold(value) === fold(wanted.name));
}

export function refersTo(filter: Filter, name: Name): boolean {
  const any = (parts: boolean[]): boolean => parts.includes(true);
  return interpret(filter, {
    condition: (condition) => gives(condition, name),
    and: any,
    or: any,
    not: (part) => part,
  });
}

const isNegated = ({ operator }: Condition): boolean => ['ne', 'notin', 'nocontains'].includes(operator);
const isPartial = ({ operator }: Condition): boolean => operator === 'co' || operator === 'nocontains';

function alsoFor(condition: Condition, name: string): Filter {
  const negated = isNegated(condition);
  const test: Condition = { column: condition.column, operator: negated ? 'ne' : 'eq', values: [name] };
  return [{ test: condition }, { connector: negated ? 'and' : 'or', test }];
}

function renamedIn(condition: Condition, from: string, to: string, others: string[]): Condition | Filter {
  const { column, operator, values } = condition;
  const partial = isPartial(condition);
  const stillMeant = others.some((other) => (partial ? fold(other).includes(fold(from)) : fold(other) === fold(from)));

  if (!stillMeant)
    return { column, operator, values: values.map((value) => (fold(value) === fold(from) ? to : value)) };
  if (partial) return alsoFor(condition, to);
  return { column, operator: isNegated(condition) ? 'notin' : 'in', values: [...values, to] };
}

/** The filter that finds, after a renaming, what this one found before. `others` are the names that stay. */
export function withRenamed(filter: Filter, from: Name, to: string, others: string[]): Filter {
  return filter.map(({ test, ...term }) => {
    if (Array.isArray(test)) return { ...term, test: withRenamed(test, from, to, others) };
    return { ...term, test: gives(test, from) ? renamedIn(test, from.name, to, others) : test };
  });
}

/** A condition that found the item by a part of its name, which the new name lacks, gives the new name too. */
export function withPartsFollowed(filter: Filter, from: Name, to: string): Filter {
  return filter.map(({ test, ...term }) => {
    if (Array.isArray(test)) return { ...term, test: withPartsFollowed(test, from, to) };
    const finds = (name: string): boolean => test.values.some((part) => fold(name).includes(fold(part)));
    const loses = test.column === from.column && isPartial(test) && finds(from.name) && !finds(to);
    return { ...term, test: loses && !gives(test, from) ? alsoFor(test, to) : test };
  });
}
