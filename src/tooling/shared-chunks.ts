import { resolve } from 'node:path';
import type { GetManualChunk } from 'rollup';

/**
 * Gives each named chunk its files, and all that they import which no chunk before it has. Left to itself, Rollup makes
 * a chunk for each set of pages that share a module: dozens for one table, which compress badly and fill lists of imports.
 */
export function sharedChunks(chunks: Record<string, string[]>): GetManualChunk {
  let owners = new Map<string, string>();
  let graph: unknown;

  return (id, meta) => {
    // In watch mode, each build has a graph of its own.
    if (graph !== meta) {
      graph = meta;
      owners = new Map();
      for (const [name, files] of Object.entries(chunks)) {
        const modules = new Set(files.map((file) => resolve(file)));
        for (const module of modules) {
          if (owners.has(module)) continue;
          const info = meta.getModuleInfo(module);
          if (!info) throw new Error(`The chunk "${name}" names ${module}, which is not in this build.`);
          owners.set(module, name);
          for (const imported of info.importedIds) modules.add(imported);
        }
      }
    }
    return owners.get(id);
  };
}

const kit = (...files: string[]): string[] => files.map((file) => `src/features/kit/${file}`);
const ui = (...files: string[]): string[] => files.map((file) => `src/ui/${file}`);

/** What nearly every page needs, once its user is signed in. */
export const FOR_PAGES = [
  'src/contract/plugins.ts',
  'src/domain/time-display.ts',
  ...kit('host/use-watched.ts', 'sections/shell-context.ts'),
  ...ui('badge.tsx', 'empty-state.tsx', 'search-box.tsx', 'use-size.ts'),
];

/** What most pages have in common beyond that. */
export const BY_PURPOSE = {
  table: kit(
    'table/narrowed-table.tsx',
    'table/cells.tsx',
    'table/name-cell.tsx',
    'table/add-button.tsx',
    'table/edit-action.ts',
    'operations/filing-actions.ts',
    'host/stored-image.tsx',
    'tags/source.ts',
  ),
  forms: [
    ...kit('forms/form-dialog.tsx', 'forms/use-closing.ts', 'forms/choices.tsx'),
    ...ui('card.tsx', 'checkbox.tsx', 'select.tsx', 'segmented.tsx', 'progress.tsx', 'download.ts'),
  ],
  editing: kit('forms/use-edits.ts', 'forms/leave-guard.tsx', 'forms/conflict-alert.tsx', 'forms/pending-input.ts'),
  content: ['content-section.tsx', 'new-item-dialog.tsx', 'duplicate.ts', 'holds.ts'].map(
    (file) => `src/features/library/content/${file}`,
  ),
};
