export { configure, signOut } from '../configuration.ts';
export { SignageRegisterDevices } from '../register-devices.tsx';
