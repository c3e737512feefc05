import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'rollup';

/** These reach the output as copies or as data, and not as modules. */
const COPIED_FROM = ['lucide', 'world-atlas'];

function noticeOf(name: string): string {
  const folder = `node_modules/${name}`;
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const { license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as { license: string };
  return `${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : ''}\n`;
}

/** Writes `notices.txt`, with the licence of each library in the output. */
export function notices(): Plugin {
  return {
    name: 'notices',
    generateBundle(_, bundle) {
      const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const bundled = modules.flatMap(
        (id) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll('\\', '/'))?.[1] ?? [],
      );
      const names = [...new Set([...bundled, ...COPIED_FROM])].sort();
      this.emitFile({ type: 'asset', fileName: 'notices.txt', source: names.map(noticeOf).join('\n---\n\n') });
    },
  };
}
