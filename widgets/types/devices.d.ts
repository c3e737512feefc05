import type * as Elements from './elements.js';

export { type Configuration, configure, signOut } from './index.js';
export type SignageDevices = Elements.SignageDevices;
export declare const SignageDevices: new () => SignageDevices;
