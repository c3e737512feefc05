export interface User {
  id: number;
  email: string;
  first_name: string;
  last_name: string;
  language: 'en' | 'de' | 'ru';
  has_password: boolean;
  twofa_method: 'email' | 'authenticator' | null;
  items_shareable: boolean;
}

export interface Account {
  id: number;
  company_name: string;
  /** 1 is active, 0 is suspended. */
  status: 0 | 1;
  primary_user: number | null;
  parent_account: number | null;
  reseller: boolean;
}

/** What identifies a device. The object also holds its settings, as `GET /devices/{id}` gives them. */
export interface Device {
  id: number;
  /** The code that the device was registered with. */
  unique_key: string;
  /** A stable public id. */
  embedid: string;
  name: string;
  status: 'online' | 'offline';
  last_connected: string | null;
  registered_on: string;
  tags: number[];
  timezone: string;
  platform: string;
  width: number;
  height: number;
}

/** The ticked rows: by id, or as all that a list holds. */
export interface DeviceSelection {
  count: number;
  resources?: number[];
  selection?: { filter?: string; search?: string; folder?: number; except?: number[] };
}

export type GuestStep =
  | { name: 'login' }
  | { name: 'register'; stage: 'initial' | 'user' | 'organisation' }
  | { name: 'verify' }
  | { name: 'twofa'; method: 'email' | 'authenticator' }
  | { name: 'legal' }
  | { name: 'sign-on' }
  | { name: 'remind' }
  | { name: 'reset'; token: string };

/** Where a link to a page leads. */
interface PageLink {
  /** As `signage-app` takes it. */
  path: string;
  /** As in the `sections` of `signage-app`. */
  section?: string;
  /** Of the item, for an editor. */
  id?: number;
  /** It only refines the present page, and should be no step of its own in the history. */
  replace: boolean;
}

export type Destination =
  | { name: 'guest'; step: GuestStep; path?: never }
  | (PageLink &
      (
        | { name: 'dashboard' }
        | { name: 'devices'; filter?: string }
        | { name: 'device'; id: number }
        | { name: 'page' }
      ));

export type PageNavigation = Extract<Destination, PageLink>;

export interface SignageEventMap {
  'signage-signed-in': CustomEvent<{ user: User; account: Account }>;
  'signage-signed-out': CustomEvent<null>;
  'signage-session-expired': CustomEvent<null>;
  'signage-devices-registered': CustomEvent<{ devices: Device[] }>;
  'signage-selection-change': CustomEvent<DeviceSelection>;
  /** Cancel it to show a page of your own. */
  'signage-navigate': CustomEvent<Destination>;
  'signage-error': CustomEvent<{ code: string; message: string }>;
}
