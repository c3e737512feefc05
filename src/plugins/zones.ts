import { dynamicData } from './dynamic_data/zone/kind.ts';

export const PLUGIN_ZONE_KINDS = {
  dynamic_data: dynamicData,
};
