import type { PluginName } from '#contract/plugins.ts';
import type { SectionName } from '#contract/schemas/section.ts';
import { SERVER_PLUGINS } from '#plugins/server.ts';
import { alertsSection } from '../alerts/section.ts';
import { auditSection } from '../audit/section.ts';
import { channelsSection } from '../channels/section.ts';
import { customersSection } from '../customers/section.ts';
import { devicesSection } from '../devices/section.ts';
import { folderRoutes } from '../folders/routes.ts';
import { sharingRoutes } from '../folders/sharing.ts';
import { fontsSection } from '../fonts/section.ts';
import type { Route } from '../gate/route.ts';
import { layoutsSection } from '../layouts/section.ts';
import { licensesSection } from '../licenses/section.ts';
import { mediaSection } from '../media/section.ts';
import { playlistsSection } from '../playlists/section.ts';
import { sectionOf } from '../plugins/section.ts';
import { servicesSection } from '../services/section.ts';
import { sheetRoutes } from '../sheets/routes.ts';
import { tagRoutes } from '../tags/routes.ts';
import { accountTagsSection } from '../tags/section.ts';
import { templatesSection } from '../templates/section.ts';
import { groupsSection } from '../users/groups-section.ts';
import { rolesSection } from '../users/roles-section.ts';
import { usersSection } from '../users/section.ts';
import { type EditedSection, editingRoutes } from './editing.ts';
import { listRoutes } from './lists.ts';
import { preferencesRoute } from './preferences.ts';
import { sectionRoutes } from './routes.ts';
import type { FiledSection, Section } from './section.ts';
import { emptyOldTrash, trashOf } from './trash.ts';

export type Sections = Record<SectionName, Section>;

/** A new section is added here, and has its list, operations, folders, tags, saved lists, preferences and trash. */
export const SECTIONS: Sections = {
  devices: devicesSection,
  media: mediaSection,
  playlists: playlistsSection,
  layouts: layoutsSection,
  templates: templatesSection,
  fonts: fontsSection,
  accountTags: accountTagsSection,
  channels: channelsSection,
  ...(Object.fromEntries(SERVER_PLUGINS.map((plugin) => [plugin.name, sectionOf(plugin)])) as Record<
    string,
    Section
  > as Record<PluginName, Section>),
  services: servicesSection,
  licenses: licensesSection,
  users: usersSection,
  roles: rolesSection,
  groups: groupsSection,
  alerts: alertsSection,
  childAccounts: customersSection,
  audit: auditSection,
};

const filed = Object.values(SECTIONS).filter((section): section is FiledSection => section.filing !== undefined);

export const allSectionRoutes: Route[] = [
  ...[...Object.values(SECTIONS), ...filed.map(trashOf)].flatMap(sectionRoutes),
  ...filed.filter((section): section is EditedSection => 'editing' in section).flatMap(editingRoutes),
  ...folderRoutes(filed),
  ...sharingRoutes(filed),
  ...tagRoutes(filed),
  ...sheetRoutes(Object.values(SECTIONS)),
  ...listRoutes(SECTIONS),
  preferencesRoute(SECTIONS),
];

export const trashJob = emptyOldTrash(filed);
