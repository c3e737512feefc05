import { allergyInfoZone } from './allergy_info/schema.ts';
import { dynamicDataZone } from './dynamic_data/schema.ts';
import { formsZone } from './forms/schema.ts';
import { hivestackZone } from './hivestack/schema.ts';
import { roomBookingZone } from './room_booking/schema.ts';
import { whitelistsZone } from './whitelists/schema.ts';

export const PLUGIN_ZONE_SCHEMAS = [
  dynamicDataZone,
  whitelistsZone,
  formsZone,
  hivestackZone,
  allergyInfoZone,
  roomBookingZone,
] as const;
