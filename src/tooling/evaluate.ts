import { resolve } from 'node:path';
import { build } from 'esbuild';
import type { PluginContext } from 'rollup';

/** Runs a source file now, and gives its exports. In watch mode, a change to anything that it reads builds again. */
export async function evaluate(context: PluginContext, file: string): Promise<Record<string, unknown>> {
  const { outputFiles, metafile } = await build({
    entryPoints: [file],
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) context.addWatchFile(resolve(input));
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text as string)}`);
}
