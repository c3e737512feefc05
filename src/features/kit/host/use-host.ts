// The part of `host.ts` that the first sign-in form imports, so as not to download the rest.

import { createContext, useContext } from 'react';
import { textsIn } from '#client/texts.ts';
import type { Translate } from '#contract/texts.ts';
import type { Host } from './host.ts';

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  return useContext(HostContext) as Host;
}

export function useText(): Translate {
  return textsIn(useHost().language.value);
}
