import type { Plugin } from 'rollup';
import { namesIn } from './direct-imports.ts';

function packageOf(name: string): string {
  if (/^(createContext|createElement|createRef|Fragment)$/.test(name)) return 'preact';
  return /^use(Callback|Context|Effect|Id|LayoutEffect|Memo|Ref|State)$/.test(name) ? 'preact/hooks' : 'preact/compat';
}

/**
 * Takes from Preact itself what `preact/compat` only passes on. Its handling of React's props then comes with
 * `client/deferred.ts`, and the first sign-in form is drawn without it. It runs on esbuild's output.
 */
export function deferCompat(): Plugin {
  return {
    name: 'defer-compat',
    transform: (code) =>
      code
        .replace('from "react/jsx-runtime";', 'from "preact/jsx-runtime";')
        .replace(/import \{([^}]*)\} from "react";/g, (_, list: string) =>
          namesIn(list)
            .map(([name, local]) => `import { ${name} as ${local} } from "${packageOf(name)}";`)
            .join(''),
        ),
  };
}
