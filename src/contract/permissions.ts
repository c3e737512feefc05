/** A permission is `{verb}_{area}`. */
export const PERMISSIONS = [
  'view_devices',
  'register_devices',
  'edit_devices',
  'delete_devices',
  'view_channels',
  'add_channels',
  'edit_channels',
  'delete_channels',
  'edit_brand',
  'manage_tokens',
  'manage_accounts',
] as const;

export type Permission = (typeof PERMISSIONS)[number];
