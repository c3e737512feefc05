import type { Plugin } from 'rollup';
import { namesIn } from './direct-imports.ts';
import { evaluate } from './evaluate.ts';

const FILES = ['constants', 'guest', 'limits'];
const IMPORT = new RegExp(`import \\{([^}]*)\\} from "#contract/(${FILES.join('|')})\\.ts";`, 'g');

/** Characters of JSON, up to which a copy costs no more than an import. */
const SHORT = 20;

function isShort(value: unknown): boolean {
  const isPlain = (item: unknown): boolean => typeof item === 'string' || Number.isFinite(item);
  return [value].flat().every(isPlain) && JSON.stringify(value).length <= SHORT;
}

/** Writes the number in place of each `LIMITS.pageSize.max`. */
function withNumbers(code: string, name: string, table: unknown): string {
  return code.replace(new RegExp(`(?<![\\w$.])${name}\\.([\\w.]*\\w)`, 'g'), (original, path: string) => {
    const value = path.split('.').reduce((within, key) => (within as Record<string, unknown>)?.[key], table);
    return Number.isFinite(value) ? `(${value})` : original;
  });
}

/**
 * Copies the contract's short constants to where they are used. A chunk that imports one would otherwise hold all that any
 * page uses. It runs on esbuild's output.
 */
export function inlineConstants(): Plugin {
  const values = new Map<string, Record<string, unknown>>();
  return {
    name: 'inline-constants',
    async buildStart() {
      for (const file of FILES) values.set(file, await evaluate(this, `src/contract/${file}.ts`));
    },
    transform(source) {
      let code = source.replace(IMPORT, '');
      let head = '';
      for (const [, list = '', file = ''] of source.matchAll(IMPORT)) {
        for (const [name, local] of namesIn(list)) {
          const value = values.get(file)?.[name];
          if (isShort(value)) {
            head += `const ${local} = ${JSON.stringify(value)};`;
            continue;
          }
          code = withNumbers(code, local, value);
          if (new RegExp(`\\b${local}\\b`).test(code))
            head += `import { ${name} as ${local} } from "#contract/${file}.ts";`;
        }
      }
      return head + code;
    },
  };
}
