import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'rollup';

const INDEX = resolve('node_modules/lucide/dist/esm/lucide.mjs');

/**
 * Imports each icon from its own file. Through Lucide's index, the build would read all of its icons, and put every
 * one that is used anywhere into the first chunk.
 */
export function directIcons(): Plugin {
  const files = new Map<string, string>();
  for (const [, names = '', file = ''] of readFileSync(INDEX, 'utf8').matchAll(/export \{(.*)\} from '(.*icons\/.*)'/g))
    for (const [, name = ''] of names.matchAll(/as (\w+)/g)) files.set(name, resolve(dirname(INDEX), file));

  return {
    name: 'direct-icons',
    transform: (code) =>
      code.replace(/import \{([^}]*)\} from "lucide";/, (_, list: string) =>
        [...list.matchAll(/(\w+)(?: as (\w+))?/g)]
          .map(([, name = '', local = name]) => `import ${local} from ${JSON.stringify(files.get(name))};`)
          .join(''),
      ),
  };
}
