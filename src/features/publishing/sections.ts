import type { SectionDescription } from '#features/kit/sections/description.ts';
import { approvals } from './approvals/description.ts';
import { campaigns } from './campaigns/description.ts';
import { channels } from './channels/description.ts';

export const PUBLISHING_SECTIONS: SectionDescription[] = [channels, campaigns, approvals];
