import { LIMITS } from '#contract/limits.ts';
import {
  CONNECTORS,
  type Condition,
  type Connector,
  type Filter,
  FilterError,
  type FilterFault,
  OPERATORS,
  takesList,
} from './filter.ts';

interface Token {
  kind: 'word' | 'quoted' | '(' | ')' | ',' | 'end';
  text: string;
  position: number;
}

function tokenize(text: string): Token[] {
  return [...text.matchAll(/"((?:[^"\\]|\\.)*)("?)|[(),]|[^\s(),"]+/gs)].map((match): Token => {
    const [whole, quoted, closingQuote] = match;
    const position = match.index + 1;
    if (quoted === undefined) {
      return { kind: whole === '(' || whole === ')' || whole === ',' ? whole : 'word', text: whole, position };
    }
    if (!closingQuote) throw new FilterError('unclosed_quote', position);
    return { kind: 'quoted', text: quoted.replace(/\\(["\\])/g, '$1'), position };
  });
}

/** Reads `name co "front desk" and (status eq offline or tags in Sales,"Paris, Nord")`. Throws a `FilterError`. */
export function parseFilter(text: string): Filter {
  const tokens = tokenize(text);
  const end: Token = { kind: 'end', text: '', position: text.length + 1 };
  let index = 0;
  let conditions = 0;

  const peek = (): Token => tokens[index] ?? end;
  const take = (...kinds: Token['kind'][]): Token | undefined =>
    kinds.includes(peek().kind) ? tokens[index++] : undefined;

  function fail(fault: FilterFault, token: Token = peek()): never {
    throw new FilterError(fault, token.position, token.text);
  }

  function keyword<Word extends string>(words: readonly Word[]): Word | undefined {
    const word = words.find((candidate) => peek().kind === 'word' && candidate === peek().text.toLowerCase());
    if (word) index++;
    return word;
  }

  function condition(): Condition {
    if (++conditions > LIMITS.filterConditions) fail('too_large');
    const column = take('word') ?? fail('expected_column');
    const operator = keyword(OPERATORS) ?? fail('expected_operator');
    const values: string[] = [];
    do values.push((take('word', 'quoted') ?? fail('expected_value')).text);
    while (takesList(operator) && take(','));
    return { column: column.text.toLowerCase(), operator, values, position: column.position };
  }

  function group(opening: Token, depth: number): Filter {
    if (depth > LIMITS.filterNesting) fail('too_deep', opening);
    const inner = terms(depth);
    if (!take(')')) fail('unclosed_bracket', opening);
    return inner;
  }

  function terms(depth: number): Filter {
    const filter: Filter = [];
    let connector: Connector | undefined = keyword(['not']);
    for (;;) {
      const opening = take('(');
      const test = opening ? group(opening, depth + 1) : condition();
      filter.push(connector ? { connector, test } : { test });
      if (peek().kind === 'end' || peek().kind === ')') return filter;
      connector = keyword(CONNECTORS) ?? fail('expected_connector');
      if (connector === 'and') connector = keyword(['not']) ?? connector;
    }
  }

  if (tokens.length === 0) return [];
  const filter = terms(0);
  if (peek().kind !== 'end') fail('unopened_bracket');
  return filter;
}
