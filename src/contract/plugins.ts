/** What an account may be given. Each name is also a section of the API, and an area of permissions. */
export const PLUGINS = [
  'dynamic_data',
  'allergy_info',
  'whitelists',
  'room_booking',
  'forms',
  'rs232',
  'hivestack',
] as const;
export type PluginName = (typeof PLUGINS)[number];

export function isPlugin(name: string): name is PluginName {
  return PLUGINS.includes(name as PluginName);
}
