import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { processVanillaFile, vanillaExtractTransformPlugin } from '@vanilla-extract/integration';
import { build, type Plugin } from 'esbuild';

export interface CompiledStyles {
  css: string;
  /** Class names and other values, by the name under which the file exports them. */
  exports: Record<string, unknown>;
  /** The `.css.ts` files that it builds on. */
  imports: string[];
}

const isStyles = (path: string): boolean => path.endsWith('.css.ts');

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return resolve(folder, entry.name);
    return entry.name === 'node_modules' ? [] : filesUnder(resolve(folder, entry.name));
  });
}

/** Functions serve only other `.css.ts` files, and stay behind. */
function exportOf(file: string, index: number): string {
  return `import * as all${index} from ${JSON.stringify(file)};
    export const file${index} = Object.fromEntries(Object.entries(all${index}).filter(([, value]) => typeof value !== 'function'));`;
}

/**
 * Runs every `.css.ts` file through vanilla-extract, as one bundle. Its own plugin bundles and runs each file with all that
 * it imports, which takes several times as long. `inputs` are all files that were read.
 */
export async function compileStyles(): Promise<{ byFile: Map<string, CompiledStyles>; inputs: string[] }> {
  const files = ['src', 'console', 'widgets'].flatMap(filesUnder).filter(isStyles).sort();
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: files.map(exportOf).join('\n'),
      resolveDir: '.',
    },
    absWorkingDir: process.cwd(),
    bundle: true,
    platform: 'node',
    external: ['@vanilla-extract'],
    plugins: [vanillaExtractTransformPlugin({ identOption: 'short' }) as Plugin],
    metafile: true,
    write: false,
  });

  let names = 0;
  const sheets = new Map<string, string>();
  const module = await processVanillaFile({
    source: outputFiles[0]?.text as string,
    filePath: resolve('styles.js'),
    // All of one length, so that none is a part of another.
    identOption: () => `_${(names++).toString(36).padStart(3, '0')}`,
    serializeVirtualCssPath({ fileScope, source }) {
      sheets.set(resolve(fileScope.filePath), source);
      return '';
    },
  });
  const exported = (await import(`data:text/javascript,${encodeURIComponent(module)}`)) as Record<
    string,
    CompiledStyles['exports']
  >;

  const imports = new Map(
    Object.entries(metafile.inputs).map(([input, { imports }]) => [
      resolve(input),
      imports.map(({ path }) => resolve(path)).filter(isStyles),
    ]),
  );
  const compiled = (file: string, index: number): [string, CompiledStyles] => [
    file,
    { css: sheets.get(file) ?? '', exports: exported[`file${index}`] ?? {}, imports: imports.get(file) ?? [] },
  ];
  return { byFile: new Map(files.map(compiled)), inputs: [...imports.keys()].filter((path) => !path.endsWith('>')) };
}
