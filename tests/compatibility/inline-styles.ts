import type { AnyNode, ObjectExpression } from 'acorn';
import { isProperty, newerInCss, newerInDeclarations, newerInSelector } from './css.ts';
import { entriesOf, nameOf, textOf } from './syntax-tree.ts';

/** Properties whose names are as likely those of a shape's plain numbers. */
const ALSO_GEOMETRY = /^(x|y|width|height|left|top|scale|rotate|translate|offset|zoom|page|size)$/;

function dashed(name: string) {
  return name.replace(/[A-Z]|^webkit/g, (part) => `-${part.toLowerCase()}`);
}

function newerInObject(object: ObjectExpression, parent: AnyNode) {
  const declarations = entriesOf(object).map(([name, value]): [string, string] => [dashed(name), textOf(value)]);
  const names = declarations.map(([name]) => name);
  const givenAsStyle = nameOf(parent.type === 'CallExpression' ? parent.arguments[0] : parent) === 'style';
  // A style may be made in one place and given to an element in another.
  const looksLikeStyle = names.every(isProperty) && !names.every((name) => ALSO_GEOMETRY.test(name));
  return givenAsStyle || looksLikeStyle ? newerInDeclarations(declarations) : [];
}

function newerInText(declarations: AnyNode) {
  return newerInCss(`a{${textOf(declarations)}}`);
}

/** What the oldest Chromium lacks of the CSS that one node of a script sets or asks for. */
export function newerInInlineStyle(node: AnyNode, parent: AnyNode | undefined): string[] {
  if (node.type === 'ObjectExpression') return newerInObject(node, parent);
  if (node.type === 'Property' && nameOf(node) === 'style' && textOf(node.value).includes(':'))
    return newerInText(node.value);
  if (node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression') {
    const name = nameOf(node.left);
    if (name === 'cssText' || name === 'style') return newerInText(node.right);
    if (name && nameOf(node.left.object) === 'style') return newerInDeclarations([[dashed(name), textOf(node.right)]]);
  }
  if (node.type !== 'CallExpression') return [];
  const [called, [first, second]] = [nameOf(node.callee), node.arguments];
  if (called === 'setProperty') return newerInDeclarations([[textOf(first), textOf(second)]]);
  if (called === 'setAttribute' && textOf(first) === 'style') return newerInText(second);
  return /^(querySelector(All)?|closest|matches)$/.test(called) ? newerInSelector(textOf(first)) : [];
}
