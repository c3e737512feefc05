import { PLAYER_API_BASE } from '#contract/constants.ts';
import type { StatusChange } from '#contract/schemas/live.ts';
import { recordEntry } from '#server/kernel/archive/entries.ts';
import { mountRoutes } from '#server/kernel/gate/gate.ts';
import { mountSocket } from '#server/kernel/gate/socket.ts';
import type { Module } from '#server/kernel/module.ts';
import { followUpCommands } from './commands/delivery.ts';
import { picturesRoute } from './commands/pictures.ts';
import { commandRoutes } from './commands/routes.ts';
import { customerDevicesSection } from './customer-devices/section.ts';
import { defaultsOf } from './defaults/defaults.ts';
import { defaultsRoutes } from './defaults/routes.ts';
import { definedFields } from './device-fields/definitions.ts';
import { deviceFieldRoutes } from './device-fields/routes.ts';
import { licenseRoutes } from './devices/license-route.ts';
import { mapRoutes } from './devices/map.ts';
import { deviceRoutes } from './devices/routes.ts';
import { devicesSection } from './devices/section.ts';
import { dropDeletedTagsFromRules } from './devices/tag-rules.ts';
import { fleetLinks } from './links.ts';
import { removePurgedFiles } from './screens/files.ts';
import { screenHints } from './screens/hints.ts';
import { createPresence } from './screens/presence.ts';
import { screenRoutes } from './screens/routes.ts';
import { imageRoute } from './screens/screenshots.ts';
import { screenSocket } from './screens/socket.ts';
import { mountUploads } from './screens/uploads.ts';
import { fetchForecast } from './weather/fetching.ts';
import { screenWeatherRoute, weatherRoute } from './weather/routes.ts';

export { demandOneCapable, sendCommand } from './commands/sending.ts';
export { answerCommand, isCommand } from './commands/socket.ts';
export { timezoneOfAccount } from './defaults/timezone.ts';
export { createField } from './device-fields/changes.ts';
export { namesDeletedField } from './device-fields/filtering.ts';
export { changeDevices } from './devices/changes.ts';
export { copyChannelOrder, moveToChannel } from './devices/channel-order.ts';
export { addDevices, adoptScreens } from './devices/registration.ts';
export { devicesSection } from './devices/section.ts';
export { hintOverlayScreens, hintScreens } from './screens/hints.ts';
export { manifestsOf } from './screens/manifests.ts';
export { findWaitingPairings, type Pairing, startPairing } from './screens/pairings.ts';
export { callingScreen, type Screen } from './screens/screens.ts';
export { sourceJsonFor, sourcesFor } from './screens/sources.ts';

/** Devices as users manage them, and the screens that stand behind them. */
export const fleet: Module = {
  sections: [devicesSection, customerDevicesSection],
  routes: [
    ...deviceRoutes,
    ...deviceFieldRoutes,
    ...licenseRoutes,
    ...defaultsRoutes,
    ...commandRoutes,
    ...mapRoutes,
    picturesRoute,
    imageRoute,
    weatherRoute,
  ],
  links: fleetLinks,
  exporters: [
    (context) => [
      recordEntry('defaults', () => defaultsOf(context)),
      recordEntry('device_fields', () => definedFields(context)),
    ],
  ],
  subscribers: [...screenHints, dropDeletedTagsFromRules],
  tasks: [fetchForecast],
  jobs: [followUpCommands, removePurgedFiles],
  async start(platform, app) {
    const presence = createPresence();
    mountRoutes(app, platform, PLAYER_API_BASE, [...screenRoutes(platform, presence), screenWeatherRoute]);
    await mountUploads(app, platform);
    mountSocket(app, platform, screenSocket(platform, presence));
    return [presence];
  },
};

declare module '#server/kernel/events/event.ts' {
  interface Events {
    /** With `pairedAgain`, the device was there before, and only its screen is new. */
    'devices.registered': { pairedAgain?: true };
    /** `ids` are their devices'. */
    'screens.online': { statuses: StatusChange[] };
    'screens.offline': { statuses: StatusChange[] };
    /** The screens of these devices have begun to report a content fault. */
    'playback.failed': object;
    /** They were registered or withdrawn, so their screens have nothing more to wait for. */
    'pairings.closed': object;
    /** `devices` are those that have one to collect. */
    'commands.sent': { devices: number[] };
    'commands.timedOut': object;
  }
}
