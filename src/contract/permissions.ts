import { PLUGINS, type PluginName } from './plugins.ts';

/** A permission is `{verb}_{area}`. They are grouped as the role editor shows them. */
export const PERMISSION_AREAS = {
  devices: ['view_devices', 'register_devices', 'edit_devices', 'delete_devices', 'send_takeovers'],
  media: ['view_media', 'upload_media', 'edit_media', 'delete_media'],
  playlists: ['view_playlists', 'add_playlists', 'edit_playlists', 'delete_playlists'],
  layouts: ['view_layouts', 'add_layouts', 'edit_layouts', 'delete_layouts'],
  channels: ['view_channels', 'add_channels', 'edit_channels', 'delete_channels', 'publish_channels'],
  campaigns: ['view_campaigns', 'add_campaigns', 'edit_campaigns', 'delete_campaigns', 'publish_campaigns'],
  interactions: ['add_interactions', 'edit_interactions'],
  dynamic_data: [
    'view_dynamic_data',
    'add_dynamic_data',
    'edit_dynamic_data',
    'delete_dynamic_data',
    'update_dynamic_data',
  ],
  allergy_info: ['view_allergy_info', 'add_allergy_info', 'edit_allergy_info', 'delete_allergy_info'],
  whitelists: ['view_whitelists', 'add_whitelists', 'edit_whitelists', 'delete_whitelists'],
  room_booking: [
    'view_room_booking',
    'add_room_booking',
    'edit_room_booking',
    'delete_room_booking',
    'update_meetings',
  ],
  forms: ['view_forms', 'add_forms', 'edit_forms', 'delete_forms'],
  rs232: ['view_rs232', 'add_rs232', 'edit_rs232', 'delete_rs232'],
  hivestack: ['view_hivestack', 'edit_hivestack'],
  users: ['view_users', 'add_users', 'edit_users', 'delete_users', 'manage_roles', 'manage_user_groups'],
  alerts: ['view_alerts', 'add_alerts', 'edit_alerts', 'delete_alerts'],
  analytics: ['view_reports'],
  settings: [
    'view_settings',
    'edit_settings',
    'view_subscription',
    'view_audit',
    'manage_templates',
    'manage_fonts',
    'manage_services',
    'edit_defaults',
    'reset_settings',
    'reset_security',
    'edit_brand',
    'manage_tokens',
    'manage_accounts',
  ],
} as const;

export const PERMISSIONS = Object.values(PERMISSION_AREAS).flat();
export type Permission = (typeof PERMISSIONS)[number];

/** The plugin without which a permission allows nothing. */
export function pluginOf(permission: Permission): PluginName | undefined {
  return PLUGINS.find((plugin) => (PERMISSION_AREAS[plugin] as readonly Permission[]).includes(permission));
}

/** Each would reach past a group's folders, so no member of a group has it. */
export const ACCOUNT_WIDE: Permission[] = [
  'manage_roles',
  'manage_user_groups',
  'view_audit',
  'manage_tokens',
  'manage_accounts',
];

/** The short way from a layout to screens does all of this. */
export const SHOW_LAYOUT: Permission[] = ['add_channels', 'publish_channels', 'view_devices', 'edit_devices'];

/** The short way from media to screens does all of this. */
export const SHOW_ON_SCREENS: Permission[] = [
  'add_playlists',
  'add_layouts',
  'add_channels',
  'publish_channels',
  'view_devices',
  'edit_devices',
];
