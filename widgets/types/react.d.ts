import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react';
import type { SignageElementMap } from './elements.js';
import type { SignageEventMap } from './events.js';

export type * from './events.js';
export { type Configuration, configure, signOut } from './index.js';

export interface SignageEventProps {
  onSignedIn?: (event: SignageEventMap['signage-signed-in']) => void;
  onSignedOut?: (event: SignageEventMap['signage-signed-out']) => void;
  onSessionExpired?: (event: SignageEventMap['signage-session-expired']) => void;
  onDevicesRegistered?: (event: SignageEventMap['signage-devices-registered']) => void;
  onSelectionChange?: (event: SignageEventMap['signage-selection-change']) => void;
  /** Call `preventDefault()` to show a page of your own. */
  onNavigate?: (event: SignageEventMap['signage-navigate']) => void;
  onError?: (event: SignageEventMap['signage-error']) => void;
}

/** The element's own properties, its events, and what any HTML element takes. */
export type SignageProps<Tag extends keyof SignageElementMap> = SignageEventProps &
  Partial<Omit<SignageElementMap[Tag], keyof HTMLElement>> &
  Omit<HTMLAttributes<SignageElementMap[Tag]>, keyof SignageEventProps>;

export type SignageComponent<Tag extends keyof SignageElementMap> = ForwardRefExoticComponent<
  SignageProps<Tag> & RefAttributes<SignageElementMap[Tag]>
>;

/** The whole guest flow, starting at sign-in. */
export declare const SignageLogin: SignageComponent<'signage-login'>;
/** The whole guest flow, starting at registration. */
export declare const SignageSignup: SignageComponent<'signage-signup'>;
/** A "Register devices" button and its modal. */
export declare const SignageRegisterDevices: SignageComponent<'signage-register-devices'>;
/** The devices table with its actions. */
export declare const SignageDevices: SignageComponent<'signage-devices'>;
/** The dashboard's cards. */
export declare const SignageDashboard: SignageComponent<'signage-dashboard'>;
