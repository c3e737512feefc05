import { LANGUAGES } from '#contract/constants.ts';
import { fold } from '#domain/folding.ts';
import type { Role } from '#server/kernel/gate/actor.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';

const BUILT_IN_ROLES = ['administrator', 'editor', 'viewer'] as const;
type BuiltInRole = (typeof BUILT_IN_ROLES)[number];

const BY_NAME = new Map(
  BUILT_IN_ROLES.flatMap((role) =>
    LANGUAGES.map((language) => [fold(textsIn(language)(`records.${role}`)), role] as const),
  ),
);

/** The built-in role that has this name in any language. */
export function builtInNamed(name: string): BuiltInRole | undefined {
  return BY_NAME.get(fold(name));
}

/** The administrator's role is known by its flag, and the others by their names. */
export function builtInOf(role: Role): BuiltInRole | undefined {
  if (role.administrator) return 'administrator';
  const named = builtInNamed(role.name);
  return named === 'administrator' ? undefined : named;
}
