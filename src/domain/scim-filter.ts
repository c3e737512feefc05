import { LIMITS } from '#contract/limits.ts';

// The filters and paths of SCIM 2.0: RFC 7644, sections 3.4.2.2 and 3.5.2.

export const COMPARISONS = ['eq', 'ne', 'co', 'sw', 'ew', 'gt', 'ge', 'lt', 'le'] as const;
export type Comparison = (typeof COMPARISONS)[number];
export type Literal = string | number | boolean | null;

/** An attribute is in lower case, with no core schema before it: `name.givenname`. */
export type ScimFilter =
  | { type: 'and' | 'or'; left: ScimFilter; right: ScimFilter }
  | { type: 'not'; filter: ScimFilter }
  | { type: 'pr'; attribute: string }
  | { type: Comparison; attribute: string; value: Literal }
  /** Some value of the attribute passes a filter of its sub-attributes. */
  | { type: 'any'; attribute: string; filter: ScimFilter };

/** `emails[type eq "work"].value` is the attribute `emails.value`, with a filter. */
export interface ScimPath {
  attribute: string;
  filter?: ScimFilter;
}

export class ScimSyntaxError extends Error {
  /** `position` counts from 1. */
  constructor(readonly position: number) {
    super(`Unexpected text at position ${position}.`);
  }
}

const CORE_SCHEMA = /^urn:ietf:params:scim:schemas:core:2\.0:(user|group):/;
const ATTRIBUTE = /[a-z$][\w$:.-]*/iy;
const SUB_ATTRIBUTE = /\.[a-z$][\w$-]*/iy;
const OPERATOR = new RegExp(`(pr|${COMPARISONS.join('|')})\\b`, 'iy');
const LITERAL = /"(?:[^"\\]|\\.)*"|-?\d+(?:\.\d+)?(?:e[+-]?\d+)?|(?:true|false|null)\b/iy;

export function attributeName(text: string): string {
  return text.toLowerCase().replace(CORE_SCHEMA, '');
}

class Reader {
  #at = 0;
  #conditions = 0;

  constructor(private readonly text: string) {}

  #fail(): never {
    throw new ScimSyntaxError(this.#at + 1);
  }

  #take(pattern: RegExp): string | undefined {
    while (/\s/.test(this.text[this.#at] ?? '')) this.#at++;
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }

  #expect(pattern: RegExp): string {
    return this.#take(pattern) ?? this.#fail();
  }

  #literal(): Literal {
    const text = this.#expect(LITERAL);
    try {
      return JSON.parse(text.startsWith('"') ? text : text.toLowerCase());
    } catch {
      throw new ScimSyntaxError(this.#at - text.length + 1);
    }
  }

  #comparison(attribute: string): ScimFilter {
    if (++this.#conditions > LIMITS.filterConditions) this.#fail();
    const type = this.#expect(OPERATOR).toLowerCase() as Comparison | 'pr';
    return type === 'pr' ? { type, attribute } : { type, attribute, value: this.#literal() };
  }

  #enclosed(depth: number, end: RegExp): ScimFilter {
    if (depth >= LIMITS.filterNesting) this.#fail();
    const filter = this.filter(depth + 1);
    this.#expect(end);
    return filter;
  }

  #term(depth: number): ScimFilter {
    if (this.#take(/not\s*\(/iy)) return { type: 'not', filter: this.#enclosed(depth, /\)/y) };
    if (this.#take(/\(/y)) return this.#enclosed(depth, /\)/y);
    const attribute = attributeName(this.#expect(ATTRIBUTE));
    if (!this.#take(/\[/y)) return this.#comparison(attribute);

    const left = this.#enclosed(depth, /]/y);
    // Entra ID goes on after the bracket, as only a path should: `emails[type eq "work"].value eq "…"`.
    const sub = this.#take(SUB_ATTRIBUTE)?.slice(1).toLowerCase();
    return { type: 'any', attribute, filter: sub ? { type: 'and', left, right: this.#comparison(sub) } : left };
  }

  #chain(type: 'and' | 'or', operand: () => ScimFilter): ScimFilter {
    let left = operand();
    while (this.#take(new RegExp(`${type}\\b`, 'iy'))) left = { type, left, right: operand() };
    return left;
  }

  filter(depth: number): ScimFilter {
    return this.#chain('or', () => this.#chain('and', () => this.#term(depth)));
  }

  path(): ScimPath {
    const attribute = attributeName(this.#expect(ATTRIBUTE));
    if (!this.#take(/\[/y)) return { attribute };
    const filter = this.#enclosed(0, /]/y);
    return { attribute: attribute + (this.#take(SUB_ATTRIBUTE) ?? '').toLowerCase(), filter };
  }

  whole<Result>(result: Result): Result {
    this.#expect(/$/y);
    return result;
  }
}

export function parseScimFilter(text: string): ScimFilter {
  const reader = new Reader(text);
  return reader.whole(reader.filter(0));
}

export function parseScimPath(text: string): ScimPath {
  const reader = new Reader(text);
  return reader.whole(reader.path());
}
