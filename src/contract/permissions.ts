/** A permission is `{verb}_{area}`. They are grouped as the role editor shows them. */
export const PERMISSION_AREAS = {
  devices: ['view_devices', 'register_devices', 'edit_devices', 'delete_devices'],
  media: ['view_media', 'upload_media', 'edit_media', 'delete_media'],
  playlists: ['view_playlists', 'add_playlists', 'edit_playlists', 'delete_playlists'],
  layouts: ['view_layouts', 'add_layouts', 'edit_layouts', 'delete_layouts'],
  channels: ['view_channels', 'add_channels', 'edit_channels', 'delete_channels', 'publish_channels'],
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

/** Each would reach past a group's folders, so no member of a group has it. */
export const ACCOUNT_WIDE: Permission[] = [
  'manage_roles',
  'manage_user_groups',
  'view_audit',
  'manage_tokens',
  'manage_accounts',
];

/** The short way from media to screens does all of this. */
export const SHOW_ON_SCREENS: Permission[] = [
  'add_playlists',
  'add_layouts',
  'add_channels',
  'publish_channels',
  'view_devices',
  'edit_devices',
];
