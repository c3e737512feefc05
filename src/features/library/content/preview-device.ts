import { createContext } from 'react';
import type { StageDevice } from '#stage/context.ts';

/** The device that the stages below draw for. */
export const PreviewDevice = createContext<StageDevice | undefined>(undefined);
