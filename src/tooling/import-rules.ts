import { posix } from 'node:path';

/** In this order, each may import those before it. The same names divide the server and the features. */
const MODULES = ['identity', 'tenancy', 'library', 'fleet', 'publishing', 'integrations', 'insight'];

/** Where modules lie, and the base below them, which knows none of them and is open to all. */
const MODULE_TREES = [
  { modules: 'src/server/modules/', base: 'src/server/kernel/' },
  { modules: 'src/features/', base: 'src/features/kit/' },
];

const SHARED = ['contract', 'domain'];
const BROWSER = ['features', 'ui', 'client', 'stage', ...SHARED];

/** A file belongs to the first layer that matches its path. */
const LAYERS: Record<string, { path: RegExp; imports: string[] }> = {
  widgets: { path: /^widgets\//, imports: ['app', ...BROWSER] },
  console: { path: /^console\//, imports: ['app', ...BROWSER] },
  app: { path: /^src\/app\//, imports: BROWSER },
  features: { path: /^src\/(features\/|plugins\/(pages\.ts|\w+\/page\/))/, imports: BROWSER },
  ui: { path: /^src\/ui\//, imports: SHARED },
  client: { path: /^src\/client\//, imports: SHARED },
  player: { path: /^src\/(player\/|plugins\/(player[\w-]*\.ts|\w+\/player\/))/, imports: ['stage', ...SHARED] },
  stage: { path: /^src\/stage\//, imports: SHARED },
  server: { path: /^src\/(server\/|plugins\/(server\.ts|\w+\/server\/))/, imports: SHARED },
  contract: { path: /^src\/(contract|plugins)\//, imports: SHARED },
  domain: { path: /^src\/domain\//, imports: SHARED },
};

/** In the folder of a kind of zone, and among the lists of those, a file's name gives its layer. The rest is the view's. */
const ZONE_FILE = /^src\/(?:zones\/(?:\w+\/)?|plugins\/(?:zone-|\w+\/zone\/))(.+)/;
const ZONE_LAYERS = { contract: /^(schema|list\.ts)/, domain: /^kind/, features: /^(editor|settings)/ };

function layerOf(file: string): string | undefined {
  const name = ZONE_FILE.exec(file)?.[1];
  if (name) return Object.entries(ZONE_LAYERS).find(([, pattern]) => pattern.test(name))?.[0] ?? 'stage';
  return Object.entries(LAYERS).find(([, { path }]) => path.test(file))?.[0];
}

const folderIn = (root: string, file: string): string | undefined =>
  file.startsWith(root) ? /^([^/]+)\//.exec(file.slice(root.length))?.[1] : undefined;

function layerFault(from: string, to: string): string | undefined {
  const [own, other] = [layerOf(from), layerOf(to)];
  if (!own || own === other || !/^(src|console|widgets|demo|tests)\//.test(to)) return undefined;
  const { imports } = LAYERS[own] as { imports: string[] };
  return other && imports.includes(other) ? undefined : `${own} may import only ${imports.join(', ')}`;
}

function moduleFault(from: string, to: string): string | undefined {
  for (const { modules, base } of MODULE_TREES) {
    const moduleOf = (file: string): string | undefined =>
      file.startsWith(base) ? undefined : folderIn(modules, file);
    const [own, other] = [moduleOf(from), moduleOf(to)];
    if (own && !MODULES.includes(own)) return `${own} is not among the modules`;
    const above = to.startsWith('src/plugins/') || to.startsWith(`${posix.dirname(base)}/`);
    if ((own || from.startsWith(base)) && !other && above && !to.startsWith(base) && layerOf(to) === layerOf(from))
      return 'what lists the modules or the plugins comes after them';
    if (!other || own === other) continue;
    if (from.startsWith(base)) return `${base} knows no module`;
    if (own && MODULES.indexOf(other) > MODULES.indexOf(own)) return `${own} comes before ${other}`;
    if (to !== `${modules}${other}/index.ts`) return `${other} offers only its index.ts`;
  }
  return undefined;
}

function pluginFault(from: string, to: string): string | undefined {
  const plugin = folderIn('src/plugins/', to);
  const isList = posix.dirname(from) === 'src/plugins';
  if (!plugin || isList || !layerOf(from) || folderIn('src/plugins/', from) === plugin) return undefined;
  return 'a plugin is known only through the lists in src/plugins';
}

function zoneFault(from: string, to: string): string | undefined {
  const [own, other] = [folderIn('src/zones/', from), folderIn('src/zones/', to)];
  if (other && other !== 'generated' && own !== 'generated' && own !== other)
    return 'a kind of zone is known only through the lists in src/zones/generated';
  const module = folderIn('src/features/', to);
  return ZONE_FILE.test(from) && module && module !== 'kit'
    ? "of the features, a zone's editor has only the kit"
    : undefined;
}

/** What is wrong with the imports of a file, which is named from the project's root. Types count too. */
export function importFaults(file: string, source: string): string[] {
  const specifiers = [...source.matchAll(/(?:\bfrom |\bimport[ (]\s*)['`]([^'`\n]+)['`]/g)].map(
    ([, name]) => name as string,
  );
  return specifiers.flatMap((name) => {
    if (/^wouter\b/.test(name) && (layerOf(file) ?? 'console') !== 'console')
      return `${name}: only the console has routes`;
    if (!/^[#.]/.test(name) || name.startsWith('#locales/')) return [];
    const target = name.startsWith('#') ? `src/${name.slice(1)}` : posix.join(posix.dirname(file), name);
    const fault =
      layerFault(file, target) ?? zoneFault(file, target) ?? moduleFault(file, target) ?? pluginFault(file, target);
    return fault ? `${name}: ${fault}` : [];
  });
}
