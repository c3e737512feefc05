import type { Plugin } from '#server/plugins/plugin.ts';
import { dynamicData } from './dynamic_data/server/plugin.ts';

export const SERVER_PLUGINS: Plugin[] = [dynamicData];
