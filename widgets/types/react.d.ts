// Written by `npm run elements` from widgets/list.ts and the elements.

import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react';
import type { SignageElementMap, SignageProperties } from './elements.js';
import type { SignageEventMap } from './events.js';

export type * from './events.js';
export { type Configuration, configure, signOut } from './index.js';

export interface SignageEventProps {
  /** A user is signed in, or another one is. `detail` is `{ user, account }`. */
  onSignedIn?: (event: SignageEventMap['signage-signed-in']) => void;
  /** Nobody is signed in any more. */
  onSignedOut?: (event: SignageEventMap['signage-signed-out']) => void;
  /** The sign-in has lapsed, and a modal asks for it again. */
  onSessionExpired?: (event: SignageEventMap['signage-session-expired']) => void;
  /** The user is going somewhere. `detail` has `{ name, path, section, id, replace }`, or `{ name: "guest", step }`. Cancel it to go there your own way. */
  onNavigate?: (event: SignageEventMap['signage-navigate']) => void;
  /** The widget shows an error in place of its content. `detail` is `{ code, message }`. */
  onError?: (event: SignageEventMap['signage-error']) => void;
  /** Codes were accepted. `detail` is `{ devices }`. */
  onDevicesRegistered?: (event: SignageEventMap['signage-devices-registered']) => void;
  /** Rows were ticked or unticked. `detail` is `{ count, resources }` with their ids, or `{ count, selection }` after "Select all". */
  onSelectionChange?: (event: SignageEventMap['signage-selection-change']) => void;
}

/** The element's own properties, its events, and what any HTML element takes. */
export type SignageProps<Tag extends keyof SignageElementMap> = SignageEventProps &
  SignageProperties<Tag> &
  Omit<HTMLAttributes<SignageElementMap[Tag]>, keyof SignageEventProps>;

export type SignageComponent<Tag extends keyof SignageElementMap> = ForwardRefExoticComponent<
  SignageProps<Tag> & RefAttributes<SignageElementMap[Tag]>
>;

/** The whole guest flow, starting at sign-in. It signs in every widget with the same `api-url` and `brand`. Once the user is in, it is a strip with their name and "Log out", and matches `:state(signed-in)`. */
export declare const SignageLogin: SignageComponent<'signage-login'>;
/** The whole guest flow, starting at registration. */
export declare const SignageSignup: SignageComponent<'signage-signup'>;
/** A "Register devices" button and its modal. */
export declare const SignageRegisterDevices: SignageComponent<'signage-register-devices'>;
/** The whole console with its navigation. It asks for a sign-in itself, unless the page has a `signage-login` or a `fetchToken`. */
export declare const SignageApp: SignageComponent<'signage-app'>;
/** The dashboard's cards, after the first steps of an account that has published nothing yet. */
export declare const SignageDashboard: SignageComponent<'signage-dashboard'>;
/** The devices table with its actions, and a device's editor in its place. */
export declare const SignageDevices: SignageComponent<'signage-devices'>;
/** The media library, with uploads, and an item's editor in its place. */
export declare const SignageMedia: SignageComponent<'signage-media'>;
/** The playlists, and one's editor in their place. */
export declare const SignagePlaylists: SignageComponent<'signage-playlists'>;
/** The layouts, and one's editor in their place. */
export declare const SignageLayouts: SignageComponent<'signage-layouts'>;
/** The channels, and in their place the editor that schedules and publishes one. */
export declare const SignageChannels: SignageComponent<'signage-channels'>;
/** The campaigns with their calendar, and one's editor in their place. */
export declare const SignageCampaigns: SignageComponent<'signage-campaigns'>;
/** The reports of plays and uptime. */
export declare const SignageAnalytics: SignageComponent<'signage-analytics'>;
/** The account's users, with invitations, and one's editor in their place. */
export declare const SignageUsers: SignageComponent<'signage-users'>;
/** The user's own name, language, password and second factor. */
export declare const SignageProfile: SignageComponent<'signage-profile'>;
