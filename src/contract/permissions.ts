/** A permission is `{verb}_{area}`. */
export const PERMISSIONS = [
  'view_devices',
  'register_devices',
  'edit_devices',
  'delete_devices',
  'edit_brand',
] as const;

export type Permission = (typeof PERMISSIONS)[number];
