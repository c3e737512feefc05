import { allergyInfo } from './allergy_info/zone/kind.ts';
import { dynamicData } from './dynamic_data/zone/kind.ts';
import { forms } from './forms/zone/kind.ts';
import { hivestack } from './hivestack/zone/kind.ts';
import { roomBooking } from './room_booking/zone/kind.ts';
import { whitelists } from './whitelists/zone/kind.ts';

export const PLUGIN_ZONE_KINDS = {
  dynamic_data: dynamicData,
  hivestack,
  whitelists,
  forms,
  allergy_info: allergyInfo,
  room_booking: roomBooking,
};
