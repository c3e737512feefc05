import { type ComponentType, createContext } from 'react';

/** The navigation around the open page, for a page that shows a picture of it. Only the shell provides it. */
export const ShellContext = createContext<ComponentType<{ path: string; embedded?: boolean }> | undefined>(undefined);
