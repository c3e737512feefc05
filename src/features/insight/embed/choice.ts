import type { Language } from '#contract/constants.ts';

/** Those that show a section's table, under its name. */
const LISTS = ['devices', 'media', 'playlists', 'layouts', 'channels', 'campaigns', 'users'] as const;
export type ListWidget = (typeof LISTS)[number];

/** Every element, in the order in which the page offers them. */
export const WIDGETS = [
  'app',
  'login',
  'signup',
  'dashboard',
  'register-devices',
  ...LISTS,
  'analytics',
  'profile',
] as const;
export type Widget = (typeof WIDGETS)[number];

export const THEMES = ['light', 'dark', 'auto'] as const;

/** The room that a guest form needs. A page that reserves it does not shift when the form arrives. */
export const GUEST_HEIGHT = 560;

/** A widget and its attributes. It is never saved: it lives in the snippet. What is empty is left to the widget. */
export interface Choice {
  widget: Widget;
  lang: Language | '';
  theme: (typeof THEMES)[number] | '';
  /** Whether a widget that needs a sign-in comes with the form for it. */
  withLogin: boolean;
  filter: string;
  search: string;
  columns: string[];
  readonly: boolean;
  cards: string[];
}

export const FIRST_CHOICE: Choice = {
  widget: 'app',
  lang: '',
  theme: '',
  withLogin: true,
  filter: '',
  search: '',
  columns: [],
  readonly: false,
  cards: [],
};

export function isForGuests(widget: Widget): boolean {
  return widget === 'login' || widget === 'signup';
}

export function isList(widget: Widget): widget is ListWidget {
  return LISTS.some((list) => list === widget);
}

/** Whether it needs a sign-in for which it does not ask itself. */
export function needsLogin(widget: Widget): boolean {
  return widget !== 'app' && !isForGuests(widget);
}
