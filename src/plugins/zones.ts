import { dynamicData } from './dynamic_data/zone/kind.ts';
import { hivestack } from './hivestack/zone/kind.ts';

export const PLUGIN_ZONE_KINDS = {
  dynamic_data: dynamicData,
  hivestack,
};
