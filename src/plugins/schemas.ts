import { dynamicDataZone } from './dynamic_data/schema.ts';

export const PLUGIN_ZONE_SCHEMAS = [dynamicDataZone] as const;
