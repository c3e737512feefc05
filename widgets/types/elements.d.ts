/** Each property mirrors an attribute, and may change at any time. */
export interface SignageElement extends HTMLElement {
  /** The server's address. Set it: in a bundle, the default is the address of your own site. */
  apiUrl: string;
  /** The uuid of a brand. */
  brand: string;
  /** By default, the page's own `color-scheme`. */
  theme: 'light' | 'dark' | 'auto' | '';
}

export interface SignageLogin extends SignageElement {}

export interface SignageSignup extends SignageElement {}

export interface SignageRegisterDevices extends SignageElement {
  /** Whether the modal is open. */
  open: boolean;
}

export interface SignageDevices extends SignageElement {
  /** Filter text, such as `status eq offline`. */
  filter: string;
  search: string;
  /** A folder's id. */
  folder: string;
  /** The columns to show, separated by spaces or commas. */
  columns: string;
  /** Offers nothing that changes a device. */
  readonly: boolean;
}

export interface SignageDashboard extends SignageElement {
  /** The cards to show, separated by spaces or commas. By default, all. */
  cards: string;
}

export interface SignageElementMap {
  'signage-login': SignageLogin;
  'signage-signup': SignageSignup;
  'signage-register-devices': SignageRegisterDevices;
  'signage-devices': SignageDevices;
  'signage-dashboard': SignageDashboard;
}
