import { expressionBuilder } from 'kysely';
import { expect, test } from 'vitest';
import { PaddingCompiler } from './sqlite-compiler.ts';

function compiled(length: number) {
  const ids = Array.from({ length }, (_, index) => index + 1);
  const query = expressionBuilder<any>().selectFrom('devices').select('id').where('id', 'in', ids);
  return new PaddingCompiler().compileQuery(query.toOperationNode(), { queryId: '' });
}

test('lists of any length make few statements, and keep their values', () => {
  const all = Array.from({ length: 1000 }, (_, index) => compiled(index + 1));
  expect(new Set(all.map(({ sql }) => sql)).size).toBe(12);
  expect(all.every(({ parameters }, index) => new Set(parameters).size === index + 1)).toBe(true);
  expect(compiled(5).parameters).toEqual([1, 2, 3, 4, 5, 1, 1, 1]);
});
