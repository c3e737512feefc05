import { PERMISSION_AREAS, type Permission } from '#contract/permissions.ts';
import type { TextKey } from '#contract/texts.ts';

export type Area = keyof typeof PERMISSION_AREAS;
export const AREAS = Object.entries(PERMISSION_AREAS) as [Area, readonly Permission[]][];

/** Under its area's name, a verb is enough for most. */
export function labelOf(area: Area, permission: Permission): TextKey {
  return `people.permissions.${permission.replace(`_${area}`, '')}` as TextKey;
}

/** Nothing can be done in an area that cannot be seen. Each of the settings stands alone. */
export function toggled(held: Permission[], permission: Permission): Permission[] {
  const [area, all] = AREAS.find(([, permissions]) => permissions.includes(permission)) as (typeof AREAS)[number];
  const view = area === 'settings' ? permission : (all[0] as Permission);
  if (!held.includes(permission)) return [...new Set([...held, view, permission])];
  const gone = permission === view && area !== 'settings' ? all : [permission];
  return held.filter((other) => !gone.includes(other));
}
