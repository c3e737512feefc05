// Written by `npm run elements` from widgets/list.ts and the elements.

/** Each property mirrors an attribute, and may change at any time. */
export interface SignageElement extends HTMLElement {
  /** The server's address. By default, where the script came from, so set it if you bundle the package. */
  apiUrl: string;
  /** The uuid of a brand. By default, the signed-in account's brand. */
  brand: string;
  /** `light`, `dark` or `auto`. By default, the page's own `color-scheme`. */
  theme: 'light' | 'dark' | 'auto' | '';
}

/** The whole guest flow, starting at sign-in. It signs in every widget with the same `api-url` and `brand`. Once the user is in, it is a strip with their name and "Log out", and matches `:state(signed-in)`. */
export interface SignageLogin extends SignageElement {}

/** The whole guest flow, starting at registration. */
export interface SignageSignup extends SignageElement {}

/** A "Register devices" button and its modal. */
export interface SignageRegisterDevices extends SignageElement {
  /** Whether the modal is open. */
  open: boolean;
}

/** The whole console with its navigation. It asks for a sign-in itself, unless the page has a `signage-login` or a `fetchToken`. */
export interface SignageApp extends SignageElement {
  /** The open page, as a console address without `/admin`, such as `/layouts/edit/4` or `/media?search=menu`. It follows where the user goes. */
  path: string;
  /** What it offers, of `dashboard devices media layouts channels playlists plugins analytics embed trash profile settings reseller`. One plugin or one page of the settings goes by the last part of its path, as `forms` or `users`. By default, all that the user may open. */
  sections: string;
  /** The page of your site to which an invitation leads back, such as `/signage`. By default, the open one. */
  returnTo: string;
  /** Whether an editor or a form in it holds changes that are not saved. Ask before your router removes the element. */
  readonly unsaved: boolean;
}

/** The dashboard's cards, after the first steps of an account that has published nothing yet. */
export interface SignageDashboard extends SignageElement {
  /** The cards to show, of `steps attention devices licenses takeover contact help social downloads releases news`. By default, all. */
  cards: string;
  /** Whether an editor or a form in it holds changes that are not saved. Ask before your router removes the element. */
  readonly unsaved: boolean;
}

/** The devices table with its actions, and a device's editor in its place. */
export interface SignageDevices extends SignageElement {
  /** The columns after the name, in order, of `status tags channel license address last_connected media_tag_rules on_off_timer reboot_schedule platform resolution volume timezone registered_on`. By default, the user's own choice. */
  columns: string;
  /** The id of the item whose editor is open. It follows where the user goes. */
  item: string;
  /** Filter text, such as `name co menu`. It follows what the user chooses. */
  filter: string;
  /** The text in the search box. It follows what the user types. */
  search: string;
  /** The id of the open folder. It follows where the user goes. */
  folder: string;
  /** Leaves out every control that changes something, and opens no editor. The server goes by the user's role, not by this. */
  readonly: boolean;
  /** Whether an editor or a form in it holds changes that are not saved. Ask before your router removes the element. */
  readonly unsaved: boolean;
}

/** The media library, with uploads, and an item's editor in its place. */
export interface SignageMedia extends SignageElement {
  /** The id of the item whose editor is open. It follows where the user goes. */
  item: string;
  /** Filter text, such as `name co menu`. It follows what the user chooses. */
  filter: string;
  /** The text in the search box. It follows what the user types. */
  search: string;
  /** The id of the open folder. It follows where the user goes. */
  folder: string;
  /** Leaves out every control that changes something, and opens no editor. The server goes by the user's role, not by this. */
  readonly: boolean;
  /** Whether an editor or a form in it holds changes that are not saved. Ask before your router removes the element. */
  readonly unsaved: boolean;
}

/** The playlists, and one's editor in their place. */
export interface SignagePlaylists extends SignageElement {
  /** The id of the item whose editor is open. It follows where the user goes. */
  item: string;
  /** Filter text, such as `name co menu`. It follows what the user chooses. */
  filter: string;
  /** The text in the search box. It follows what the user types. */
  search: string;
  /** The id of the open folder. It follows where the user goes. */
  folder: string;
  /** Leaves out every control that changes something, and opens no editor. The server goes by the user's role, not by this. */
  readonly: boolean;
  /** Whether an editor or a form in it holds changes that are not saved. Ask before your router removes the element. */
  readonly unsaved: boolean;
}

/** The layouts, and one's editor in their place. */
export interface SignageLayouts extends SignageElement {
  /** The id of the item whose editor is open. It follows where the user goes. */
  item: string;
  /** Filter text, such as `name co menu`. It follows what the user chooses. */
  filter: string;
  /** The text in the search box. It follows what the user types. */
  search: string;
  /** The id of the open folder. It follows where the user goes. */
  folder: string;
  /** Leaves out every control that changes something, and opens no editor. The server goes by the user's role, not by this. */
  readonly: boolean;
  /** Whether an editor or a form in it holds changes that are not saved. Ask before your router removes the element. */
  readonly unsaved: boolean;
}

/** The channels, and in their place the editor that schedules and publishes one. */
export interface SignageChannels extends SignageElement {
  /** The id of the item whose editor is open. It follows where the user goes. */
  item: string;
  /** Filter text, such as `name co menu`. It follows what the user chooses. */
  filter: string;
  /** The text in the search box. It follows what the user types. */
  search: string;
  /** The id of the open folder. It follows where the user goes. */
  folder: string;
  /** Leaves out every control that changes something, and opens no editor. The server goes by the user's role, not by this. */
  readonly: boolean;
  /** Whether an editor or a form in it holds changes that are not saved. Ask before your router removes the element. */
  readonly unsaved: boolean;
}

/** The campaigns with their calendar, and one's editor in their place. */
export interface SignageCampaigns extends SignageElement {
  /** The id of the item whose editor is open. It follows where the user goes. */
  item: string;
  /** Filter text, such as `name co menu`. It follows what the user chooses. */
  filter: string;
  /** The text in the search box. It follows what the user types. */
  search: string;
  /** The id of the open folder. It follows where the user goes. */
  folder: string;
  /** Leaves out every control that changes something, and opens no editor. The server goes by the user's role, not by this. */
  readonly: boolean;
  /** Whether an editor or a form in it holds changes that are not saved. Ask before your router removes the element. */
  readonly unsaved: boolean;
}

/** The reports of plays and uptime. */
export interface SignageAnalytics extends SignageElement {
  /** The first day, as `2027-01-31`. It needs `to`, and follows the dates that the user picks. By default, the last 14 days. */
  from: string;
  /** The last day. */
  to: string;
  /** Whether an editor or a form in it holds changes that are not saved. Ask before your router removes the element. */
  readonly unsaved: boolean;
}

/** The account's users, with invitations, and one's editor in their place. */
export interface SignageUsers extends SignageElement {
  /** The page of your site to which an invitation leads back, such as `/signage`. By default, the open one. */
  returnTo: string;
  /** The id of the item whose editor is open. It follows where the user goes. */
  item: string;
  /** Filter text, such as `name co menu`. It follows what the user chooses. */
  filter: string;
  /** The text in the search box. It follows what the user types. */
  search: string;
  /** The id of the open folder. It follows where the user goes. */
  folder: string;
  /** Leaves out every control that changes something, and opens no editor. The server goes by the user's role, not by this. */
  readonly: boolean;
  /** Whether an editor or a form in it holds changes that are not saved. Ask before your router removes the element. */
  readonly unsaved: boolean;
}

/** The user's own name, language, password and second factor. */
export interface SignageProfile extends SignageElement {
  /** Whether an editor or a form in it holds changes that are not saved. Ask before your router removes the element. */
  readonly unsaved: boolean;
}

export interface SignageElementMap {
  'signage-login': SignageLogin;
  'signage-signup': SignageSignup;
  'signage-register-devices': SignageRegisterDevices;
  'signage-app': SignageApp;
  'signage-dashboard': SignageDashboard;
  'signage-devices': SignageDevices;
  'signage-media': SignageMedia;
  'signage-playlists': SignagePlaylists;
  'signage-layouts': SignageLayouts;
  'signage-channels': SignageChannels;
  'signage-campaigns': SignageCampaigns;
  'signage-analytics': SignageAnalytics;
  'signage-users': SignageUsers;
  'signage-profile': SignageProfile;
}

/** What a host may set on an element, beside what any HTML element takes. */
export type SignageProperties<Tag extends keyof SignageElementMap> = Partial<
  Omit<SignageElementMap[Tag], keyof HTMLElement | 'unsaved'>
>;
