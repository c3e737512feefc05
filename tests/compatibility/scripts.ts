import { type AnyNode, type CallExpression, type MemberExpression, type NewExpression, parse } from 'acorn';
import { childOf, childrenOf, data, isNewer } from './data.ts';
import { newerInInlineStyle } from './inline-styles.ts';
import { entriesOf, nameOf, nodesOf, textOf } from './syntax-tree.ts';

// Built code has no types, so a member is judged by its name: it is newer if some interface has gained it since, and
// none had it then. Where the owner is written out, as in `Object.hasOwn`, it is judged by that.

const { api, javascript } = data;
const { builtins } = javascript;
const INSTANCES = {
  window: api.Window,
  self: api.Window,
  globalThis: api.Window,
  document: api.Document,
  navigator: api.Navigator,
  crypto: api.Crypto,
  performance: api.Performance,
};
/** Old interfaces had these names too, but none that a player could mean. */
const NEWER_ALL_THE_SAME = ['finished', 'getAnimations'];

const [oldMembers, newMembers] = [new Set<string>(), new Set<string>()];
for (const [, owner] of [...childrenOf(api), ...childrenOf(builtins), ...childrenOf(builtins.Intl)]) {
  // A newer interface is reached only through a newer global or member.
  if (isNewer(owner)) continue;
  for (const [key, member] of childrenOf(owner)) {
    const name = key.replace(/^(.+)_event$/, 'on$1');
    (isNewer(member) || NEWER_ALL_THE_SAME.includes(name) ? newMembers : oldMembers).add(name);
  }
}

function globalNamed(name: string) {
  return childOf(builtins, name) ?? childOf(api, name) ?? childOf(api.Window, name);
}

/** The names that the scripts give to methods of their own, and to any members of their own. */
function ownMembers(nodes: AnyNode[][]) {
  const [methods, members] = [new Set<string>(), new Set<string>()];
  for (const [node, parent] of nodes) {
    const isKey = node.type === 'MethodDefinition' || (node.type === 'Property' && parent.type === 'ObjectExpression');
    const assigns = node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression';
    if (!isKey && !(assigns && (node.left as MemberExpression).object.type === 'ThisExpression')) continue;
    const [name, value] = isKey ? [nameOf(node), node.value] : [nameOf(node.left), node.right];
    members.add(name);
    if (value.type.includes('Function')) methods.add(name);
  }
  return { methods, members };
}

function newerMember(node: MemberExpression, parent: AnyNode, own: ReturnType<typeof ownMembers>) {
  const [name = '', ownerName = ''] = [nameOf(node), nameOf(node.object)];
  const owner = childOf(INSTANCES, ownerName) ?? (/^[A-Z]\w\w/.test(ownerName) ? globalNamed(ownerName) : undefined);
  const listed = owner === api.Window ? globalNamed(name) : (childOf(owner, `${name}_static`) ?? childOf(owner, name));
  if (listed) return isNewer(listed) ? [`${ownerName}.${name}`] : [];

  const called = parent.type === 'CallExpression' && parent.callee === node;
  const from = node.object.type === 'CallExpression' ? node.object : undefined;
  const iterates = from?.arguments.length === 0 && /^(keys|values|entries)$/.test(nameOf(from.callee));
  if (iterates && isNewer(childOf(builtins.Iterator, name))) return [`.${name}() of an iterator`];
  const isOwn = (called ? own.methods : own.members).has(name);
  return newMembers.has(name) && !oldMembers.has(name) && !isOwn ? [`.${name}`] : [];
}

function newerArguments({ callee, arguments: given }: CallExpression | NewExpression) {
  const [called = '', last] = [nameOf(callee), given.at(-1)];
  const options = last?.type === 'ObjectExpression' ? entriesOf(last).map(([name]) => name) : [];
  const parameters = childOf(childOf(builtins.Intl, called), called)?.options_parameter;
  const found = options.filter((name) => isNewer(childOf(parameters, `options_${name}_parameter`)));
  if (called === 'addEventListener' && options.includes('signal')) found.push('signal');
  if (called === 'animate' && given[0]?.type === 'ArrayExpression' && given[0].elements.length === 1)
    found.push('one keyframe');
  if (called === 'RegExp' && /[dv]/.test(textOf(given[1]))) found.push(`the flags ${textOf(given[1])}`);
  return found.map((what) => `${called}() with ${what}`);
}

function newerInNode(node: AnyNode, parent: AnyNode, own: ReturnType<typeof ownMembers>): string[] {
  switch (node.type) {
    // The two parts of ES2020 that came with Chromium 80.
    case 'ChainExpression':
      return ['?.'];
    case 'LogicalExpression':
      return node.operator === '??' ? ['??'] : [];
    case 'MemberExpression':
      return newerMember(node, parent, own);
    case 'Property': {
      const name = parent.type === 'ObjectPattern' && nameOf(node);
      return newMembers.has(name) && !oldMembers.has(name) && !own.members.has(name) ? [`.${name}`] : [];
    }
    case 'CallExpression':
    case 'NewExpression':
      return newerArguments(node);
    case 'Identifier': {
      const { key, property, computed } = parent as { key?: AnyNode; property?: AnyNode; computed?: boolean };
      const isVariable = computed || (node !== key && node !== property);
      // The minifier's own names are shorter.
      return isVariable && node.name.length > 2 && isNewer(globalNamed(node.name)) ? [node.name] : [];
    }
    default:
      return [];
  }
}

/** What the oldest Chromium lacks of the modules of one program, each with the code around its first use. */
export function newerInScripts(sources: string[]) {
  const found = new Map<string, string>();
  const trees = sources.flatMap((source) => {
    try {
      return [{ source, nodes: [...nodesOf(parse(source, { ecmaVersion: 2020, sourceType: 'module' }))] }];
    } catch (error) {
      found.set('syntax after ES2020', source.slice(Math.max(0, error.pos - 60), error.pos + 60));
      return [];
    }
  });
  const own = ownMembers(trees.flatMap(({ nodes }) => nodes));
  for (const { source, nodes } of trees)
    for (const [node, parent] of nodes)
      for (const feature of [...newerInNode(node, parent, own), ...newerInInlineStyle(node, parent)])
        if (!found.has(feature)) found.set(feature, source.slice(Math.max(0, node.start - 40), node.start + 80));
  return Object.fromEntries(found);
}
