/** A permission is `{verb}_{area}`. */
export const PERMISSIONS = [
  'view_devices',
  'register_devices',
  'edit_devices',
  'delete_devices',
  'view_media',
  'upload_media',
  'edit_media',
  'delete_media',
  'view_playlists',
  'add_playlists',
  'edit_playlists',
  'delete_playlists',
  'view_layouts',
  'add_layouts',
  'edit_layouts',
  'delete_layouts',
  'view_channels',
  'add_channels',
  'edit_channels',
  'delete_channels',
  'publish_channels',
  'edit_brand',
  'manage_tokens',
  'manage_accounts',
] as const;

export type Permission = (typeof PERMISSIONS)[number];

/** The short way from media to screens does all of this. */
export const SHOW_ON_SCREENS: Permission[] = [
  'add_playlists',
  'add_layouts',
  'add_channels',
  'publish_channels',
  'view_devices',
  'edit_devices',
];
