// The analyser's own types leave out its functions.

import type { Package } from 'custom-elements-manifest';

declare module '@custom-elements-manifest/analyzer' {
  export function create(options: { modules: unknown[] }): Package;

  /** The compiler that it was made for. */
  export const ts: {
    ScriptTarget: { Latest: number };
    createSourceFile(name: string, text: string, target: number, setParents: boolean): unknown;
  };
}
