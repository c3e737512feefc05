// Written by `npm run elements` from widgets/list.ts and the elements.

import type { HTMLAttributes, PublicProps } from 'vue';
import type { SignageElementMap, SignageEventMap, SignageProperties } from './index.js';

export * from './index.js';

type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

type Listeners = {
  [Name in keyof SignageEventMap as `on${PascalCase<Name>}`]?: (event: SignageEventMap[Name]) => void;
};

type TagComponent<Tag extends keyof SignageElementMap> = new () => SignageElementMap[Tag] & {
  /** Only for the type checker: the element has no such property. */
  $props: SignageProperties<Tag> & Listeners & HTMLAttributes & PublicProps;
};

declare module 'vue' {
  interface HTMLAttributes {
    /** Puts a child into a slot of a custom element. */
    slot?: string | undefined;
  }

  interface GlobalComponents {
    /** The whole guest flow, starting at sign-in. It signs in every widget with the same `api-url` and `brand`. Once the user is in, it is a strip with their name and "Log out", and matches `:state(signed-in)`. */
    'signage-login': TagComponent<'signage-login'>;
    /** The whole guest flow, starting at registration. */
    'signage-signup': TagComponent<'signage-signup'>;
    /** A "Register devices" button and its modal. */
    'signage-register-devices': TagComponent<'signage-register-devices'>;
    /** The whole console with its navigation. It asks for a sign-in itself, unless the page has a `signage-login` or a `fetchToken`. */
    'signage-app': TagComponent<'signage-app'>;
    /** The dashboard's cards, after the first steps of an account that has published nothing yet. */
    'signage-dashboard': TagComponent<'signage-dashboard'>;
    /** The devices table with its actions, and a device's editor in its place. */
    'signage-devices': TagComponent<'signage-devices'>;
    /** The media library, with uploads, and an item's editor in its place. */
    'signage-media': TagComponent<'signage-media'>;
    /** The playlists, and one's editor in their place. */
    'signage-playlists': TagComponent<'signage-playlists'>;
    /** The layouts, and one's editor in their place. */
    'signage-layouts': TagComponent<'signage-layouts'>;
    /** The channels, and in their place the editor that schedules and publishes one. */
    'signage-channels': TagComponent<'signage-channels'>;
    /** The campaigns with their calendar, and one's editor in their place. */
    'signage-campaigns': TagComponent<'signage-campaigns'>;
    /** The reports of plays and uptime. */
    'signage-analytics': TagComponent<'signage-analytics'>;
    /** The account's users, with invitations, and one's editor in their place. */
    'signage-users': TagComponent<'signage-users'>;
    /** The user's own name, language, password and second factor. */
    'signage-profile': TagComponent<'signage-profile'>;
  }
}
