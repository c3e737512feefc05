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

/** Names what screens get of one item, in a manifest and in a preview. */
export function sourceKey(plugin: PluginName, id: number): string {
  return `${plugin}/${id}`;
}

export function isPlugin(name: string): name is PluginName {
  return PLUGINS.includes(name as PluginName);
}
