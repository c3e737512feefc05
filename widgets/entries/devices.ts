export { configure, signOut } from '../configuration.ts';
export { SignageDevices } from '../devices.tsx';
