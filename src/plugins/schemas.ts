import { dynamicDataZone } from './dynamic_data/schema.ts';
import { hivestackZone } from './hivestack/schema.ts';

export const PLUGIN_ZONE_SCHEMAS = [dynamicDataZone, hivestackZone] as const;
