// Written by `npm run elements` from widgets/list.ts and the elements.

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { SignageElementMap, SignageEventMap, SignageProperties } from './index.js';

export * from './index.js';

interface AttributeNames {
  apiUrl: 'api-url';
  returnTo: 'return-to';
}

type AsAttributes<Properties> = {
  [Name in keyof Properties as Name extends keyof AttributeNames ? AttributeNames[Name] : Name]: Properties[Name];
};

/** React listens for the very name that follows `on`. */
type Listeners = {
  [Name in keyof SignageEventMap as `on${Name}`]?: (event: SignageEventMap[Name]) => void;
};

type TagProps<Tag extends keyof SignageElementMap> = AsAttributes<SignageProperties<Tag>> &
  Listeners &
  DetailedHTMLProps<HTMLAttributes<SignageElementMap[Tag]>, SignageElementMap[Tag]>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      /** The whole guest flow, starting at sign-in. It signs in every widget with the same `api-url` and `brand`. Once the user is in, it is a strip with their name and "Log out", and matches `:state(signed-in)`. */
      'signage-login': TagProps<'signage-login'>;
      /** The whole guest flow, starting at registration. */
      'signage-signup': TagProps<'signage-signup'>;
      /** A "Register devices" button and its modal. */
      'signage-register-devices': TagProps<'signage-register-devices'>;
      /** The whole console with its navigation. It asks for a sign-in itself, unless the page has a `signage-login` or a `fetchToken`. */
      'signage-app': TagProps<'signage-app'>;
      /** The dashboard's cards, after the first steps of an account that has published nothing yet. */
      'signage-dashboard': TagProps<'signage-dashboard'>;
      /** The devices table with its actions, and a device's editor in its place. */
      'signage-devices': TagProps<'signage-devices'>;
      /** The media library, with uploads, and an item's editor in its place. */
      'signage-media': TagProps<'signage-media'>;
      /** The playlists, and one's editor in their place. */
      'signage-playlists': TagProps<'signage-playlists'>;
      /** The layouts, and one's editor in their place. */
      'signage-layouts': TagProps<'signage-layouts'>;
      /** The channels, and in their place the editor that schedules and publishes one. */
      'signage-channels': TagProps<'signage-channels'>;
      /** The campaigns with their calendar, and one's editor in their place. */
      'signage-campaigns': TagProps<'signage-campaigns'>;
      /** The reports of plays and uptime. */
      'signage-analytics': TagProps<'signage-analytics'>;
      /** The account's users, with invitations, and one's editor in their place. */
      'signage-users': TagProps<'signage-users'>;
      /** The user's own name, language, password and second factor. */
      'signage-profile': TagProps<'signage-profile'>;
    }
  }
}
