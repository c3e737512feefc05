import type { SectionName } from '#contract/schemas/section.ts';
import { devicesSection } from '../devices/section.ts';
import type { Section } from './section.ts';

export const SECTIONS: Record<SectionName, Section> = { devices: devicesSection };
