import type { SectionDescription } from '#features/kit/sections/description.ts';
import { SECTIONS } from '#features/sections.ts';
import { publicName } from './pages.ts';

/** The groups that a host may name as a whole. */
const GROUPS: SectionDescription['group'][] = ['plugins', 'settings'];

const namesOf = (section: SectionDescription): unknown[] => [
  publicName(section),
  section.partOf,
  GROUPS.includes(section.group) && section.group,
];

/** Whether a section is among those that a host has named. With no names, all are. */
export function isNamed(section: SectionDescription, names: string[] | undefined): boolean {
  return !names || names.some((name) => namesOf(section).includes(name));
}

export function unknownName(names: string[] = []): string | undefined {
  return names.find((name) => !SECTIONS.some((section) => isNamed(section, [name])));
}

export function firstNamed(names: string[] | undefined): SectionDescription | undefined {
  return SECTIONS.find((section) => isNamed(section, names));
}
