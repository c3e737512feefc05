import type { AnyNode, ObjectExpression } from 'acorn';

/** Every node of a tree, with its parent. */
export function* nodesOf(node: AnyNode, parent?: AnyNode): Generator<[AnyNode, AnyNode | undefined]> {
  yield [node, parent];
  for (const child of Object.values(node).flat()) if (typeof child?.type === 'string') yield* nodesOf(child, node);
}

/** The name that a variable, a member or a property is written with. One that is computed has none. */
export function nameOf(node: AnyNode | undefined): string | undefined {
  if (node?.type === 'Identifier') return node.name;
  if (node?.type !== 'MemberExpression' && node?.type !== 'Property' && node?.type !== 'MethodDefinition')
    return undefined;
  const key = node.type === 'MemberExpression' ? node.property : node.key;
  if (key.type === 'Literal') return String(key.value);
  return node.computed ? undefined : nameOf(key);
}

export function entriesOf({ properties }: ObjectExpression) {
  return properties.flatMap((one): [string, AnyNode][] =>
    one.type === 'Property' && nameOf(one) ? [[nameOf(one), one.value]] : [],
  );
}

/** The text that an expression may give, as far as it is written out. */
export function textOf(node: AnyNode | undefined): string {
  if (node?.type === 'Literal') return String(node.value);
  if (node?.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('0');
  if (node?.type === 'ConditionalExpression') return `${textOf(node.consequent)} ${textOf(node.alternate)}`;
  return '';
}
