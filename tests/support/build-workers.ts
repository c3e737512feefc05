import { rmSync, statSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { SERVER_BUILD } from '../../src/tooling/server-build.js';
import { WORKERS } from '../../src/tooling/workers.js';

const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** A server that runs from source still starts the built workers. This renews those that are older than their source. */
export default async function () {
  for (const [name, source] of Object.entries(WORKERS)) {
    const outfile = `dist/server/${name}.js`;
    const options: BuildOptions = { ...SERVER_BUILD, entryPoints: { [name]: source }, splitting: false, plugins: [] };
    const { metafile } = await build({ ...options, metafile: true, write: false });
    if (Object.keys(metafile.inputs).every((input) => changedAt(input) < changedAt(outfile))) continue;
    rmSync('dist/.built', { force: true });
    await build(options);
  }
}
