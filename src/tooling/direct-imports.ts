import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'rollup';

const ICONS = resolve('node_modules/lucide/dist/esm/lucide.mjs');

/** The names in the braces of an import or an export, as `[name, the name that it is given]`. */
export function namesIn(list: string): [string, string][] {
  return [...list.matchAll(/(\w+)(?: as (\w+))?/g)].map(([, name = '', alias = name]) => [name, alias]);
}

/** For each name that a file re-exports: the file that it comes from, and its name there. */
function originsIn(index: string): Map<string, { file: string; name: string }> {
  const lines = [...readFileSync(index, 'utf8').matchAll(/export \{([^}]*)\} from '(.*)'/g)];
  return new Map(
    lines.flatMap(([, list = '', path = '']) =>
      namesIn(list).map(([name, alias]) => [alias, { file: resolve(dirname(index), path), name }] as const),
    ),
  );
}

/** The array that an icon's file exports. */
function drawingIn(file: string): string {
  const drawing = /^const \w+ = (\[.*\]);$/ms.exec(readFileSync(file, 'utf8'))?.[1];
  if (!drawing) throw new Error(`${file} holds no icon.`);
  return drawing;
}

/**
 * Imports what a module of `features/` offers from its own file. Through the index, a chunk that uses one name would
 * take in every other that is used anywhere, and their styles. An icon is copied to where it is used: a copy costs a
 * few bytes, and a shared one would become a chunk. It runs on esbuild's output.
 */
export function directImports(): Plugin {
  const icons = originsIn(ICONS);
  return {
    name: 'direct-imports',
    transform(code) {
      const imports = /import \{([^}]*)\} from "(?:lucide|#(features\/\w+\/index\.ts))";/g;
      return code.replace(imports, (_, list: string, entry?: string) => {
        const index = entry ? resolve('src', entry) : ICONS;
        if (entry) this.addWatchFile(index);
        const origins = entry ? originsIn(index) : icons;
        return namesIn(list)
          .map(([offered, local]) => {
            const { file, name } = origins.get(offered) ?? this.error(`${index} does not re-export ${offered}.`);
            if (!entry) return `const ${local} = ${drawingIn(file)};`;
            return `import { ${name} as ${local} } from ${JSON.stringify(file)};`;
          })
          .join('');
      });
    },
  };
}
