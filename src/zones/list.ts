/**
 * Every kind of zone, in the order in which the layout editor offers them. Each has a folder of its name here, or is the
 * `zone/` folder of the plugin of that name. After changing this list, run `npm run zones`.
 */
export const ZONE_KINDS = [
  'playlist',
  'media',
  'text',
  'menu',
  'shape',
  'clock',
  'ticker',
  'qr',
  'web',
  'weather',
  'countdown',
  'dynamic_data',
  'hivestack',
  'whitelists',
  'forms',
  'allergy_info',
  'room_booking',
] as const;
export type ZoneKindName = (typeof ZONE_KINDS)[number];
