export { newRequestName } from './device-commands/dispatch.ts';
export { FleetResults, OneResult } from './device-commands/results.tsx';
export { devices } from './devices/description.ts';
export { devicesSection } from './devices/section.tsx';
export { LazyRegisterDialog } from './register-devices/lazy-register-dialog.ts';
export { RegisterDevices } from './register-devices/register-devices.tsx';
export { FLEET_SECTIONS } from './sections.ts';
