import type { SectionDescription } from '#features/kit/sections/description.ts';
import { alerts } from './alerts/description.ts';
import { analytics } from './analytics/description.ts';
import { audit } from './audit/description.ts';
import { customerUsage } from './customer-usage/description.ts';
import { dashboard } from './dashboard/description.ts';
import { embed, embedSettings } from './embed/description.ts';

export const INSIGHT_SECTIONS: SectionDescription[] = [
  dashboard,
  analytics,
  customerUsage,
  embed,
  embedSettings,
  alerts,
  audit,
];
