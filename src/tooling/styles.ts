import { resolve } from 'node:path';
import { transform } from 'esbuild';
import type { Plugin, PluginContext } from 'rollup';
import { type CompiledStyles, compileStyles } from './compile-styles.ts';
import { fileOf } from './own-copies.ts';

/** Shared by all builds of a process, until a file changes. */
let compilation: ReturnType<typeof compileStyles> | undefined;

async function stylesOf(id: string): Promise<CompiledStyles | undefined> {
  return (await compilation)?.byFile.get(fileOf(id));
}

async function minified(css: string, target?: string): Promise<string> {
  const { code } = await transform(css, { loader: 'css', minify: true, target });
  // esbuild leaves the values of variables as they are.
  return code.trim().replace(/"[^"]*"|'[^']*'|([,:]) (?![;}])/g, (quoted, mark?: string) => mark ?? quoted);
}

/** Puts each `.css.ts` file's values in its place, after what `apply` makes of its stylesheet. */
function styles(apply: (css: string) => Promise<string>): Plugin {
  return {
    name: 'styles',
    async buildStart() {
      compilation ??= compileStyles();
      for (const input of (await compilation).inputs) this.addWatchFile(input);
    },
    watchChange() {
      compilation = undefined;
    },
    async load(id) {
      const compiled = await stylesOf(id);
      if (!compiled) return null;
      return [
        ...compiled.imports.map((file) => `import ${JSON.stringify(file)};`),
        compiled.css && (await apply(compiled.css)),
        ...Object.entries(compiled.exports).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`),
      ].join('\n');
    },
  };
}

/** Each stylesheet is handed to `ui/sheets.ts` as text, where shadow roots can adopt it. */
export function shadowStyles(): Plugin {
  const sheets = JSON.stringify(resolve('src/ui/sheets.ts'));
  return styles(
    async (css) => `import { addStyles } from ${sheets}; addStyles(${JSON.stringify(await minified(css))});`,
  );
}

/** Each module after those that it imports, and those that come on demand last. */
function inRunningOrder(context: PluginContext): string[] {
  const [seen, ordered] = [new Set<string>(), [] as string[]];
  const starts = new Set([...context.getModuleIds()].filter((id) => context.getModuleInfo(id)?.isEntry).sort());
  function visit(id: string): void {
    if (seen.has(id)) return;
    seen.add(id);
    const { importedIds = [], dynamicallyImportedIds = [] } = context.getModuleInfo(id) ?? {};
    for (const imported of importedIds) visit(imported);
    for (const imported of dynamicallyImportedIds) starts.add(imported);
    ordered.push(id);
  }
  for (const id of starts) visit(id);
  return ordered;
}

/** All stylesheets go into one file, for the browser that `target` names. */
export function extractedStyles(name: string, target: string): Plugin {
  return {
    ...styles(async () => ''),
    async buildEnd() {
      const compiled = await Promise.all(inRunningOrder(this).map(stylesOf));
      const css = compiled.map((file) => file?.css ?? '').join('\n');
      this.emitFile({ type: 'asset', name, source: await minified(css, target) });
    },
  };
}
