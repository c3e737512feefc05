import { readFileSync } from 'node:fs';
import { ts } from '@custom-elements-manifest/analyzer';

const BASIC = /^(String|Number|Boolean|Undefined)Keyword$/;

/** What a declaration file offers: each export, member and alternative of a union, as a line of its own. */
export function declaredIn(file: string): string[] {
  function walk(node: any, owner: string): string[] {
    if (ts.isImportDeclaration(node)) return [];
    if (ts.isExportDeclaration(node) && !node.exportClause) return [`all of ${node.moduleSpecifier.text}`];
    if (ts.isLiteralTypeNode(node) || BASIC.test(ts.SyntaxKind[node.kind])) return [`${owner}: ${node.getText()}`];

    const name = node.name?.text;
    const path = [owner, name].filter(Boolean).join('.');
    const lines = name ? [path, ...(node.questionToken ? [`${path} is optional`] : [])] : [];
    if (ts.isTypeReferenceNode(node)) lines.push(`${owner}: ${node.typeName.getText()}`);
    ts.forEachChild(node, (child) => void lines.push(...walk(child, path)));
    return lines;
  }
  return walk(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true), '');
}
