import type { Permission } from './permissions.ts';
import { PLUGINS } from './plugins.ts';

/** The sections whose items can use one another: these from the inside out, and the plugins', which layouts use. */
export const CONTENT_SECTIONS = ['media', 'playlists', 'layouts', 'channels', 'campaigns', ...PLUGINS] as const;
export type ContentSection = (typeof CONTENT_SECTIONS)[number];

/** Those whose items lie in folders. */
export const FILED_SECTIONS = ['devices', ...CONTENT_SECTIONS] as const;

export function permissionTo(verb: 'add' | 'edit' | 'delete', section: (typeof FILED_SECTIONS)[number]): Permission {
  if (section === 'hivestack') return 'edit_hivestack';
  if (verb === 'add' && section === 'media') return 'upload_media';
  if (verb === 'add' && section === 'devices') return 'register_devices';
  return `${verb}_${section}` as Permission;
}

export const MEDIA_STATUSES = ['converting', 'ready', 'failed'] as const;
export const MEDIA_KINDS = ['image', 'video', 'pdf', 'web'] as const;
export const TRANSITIONS = ['none', 'fade', 'slide'] as const;
export const FITS = ['contain', 'cover', 'fill'] as const;
export const FONTS = ['sans', 'serif', 'mono'] as const;
export const FONT_SIZES = { min: 8, max: 1000 } as const;
export const LINE_HEIGHTS = { min: 0.8, max: 3 } as const;
export const LARGEST_SHADOW = 200;
/** Of a shape's border or line, in the layout's pixels. */
export const THICKEST = 200;
export const ALIGNMENTS = ['start', 'center', 'end'] as const;

/** How long an image, a page or a web address stays, unless its playlist says otherwise. */
export const DEFAULT_SECONDS = 10;
/** How long a screen may be told to wait for a visitor. */
export const IDLE_SECONDS = { min: 5, max: 3600 } as const;
export const LAYOUT_SIZES = {
  landscape: { width: 1920, height: 1080 },
  portrait: { width: 1080, height: 1920 },
} as const;

/** What can depend on something else. All but the last five are sections. */
export const DEPENDENT_KINDS = [
  ...FILED_SECTIONS,
  'templates',
  'alerts',
  'users',
  'groups',
  'lists',
  'tokens',
  'defaults',
  'signOn',
  'houseStyle',
] as const;
export type DependentKind = (typeof DEPENDENT_KINDS)[number];

export const TAKEOVER_DESIGNS = ['emergency', 'warning', 'notice', 'all_clear'] as const;
export const CAMPAIGN_MODES = ['rotation', 'interrupt'] as const;
/** How long a new campaign runs, unless it is told otherwise. */
export const CAMPAIGN_DAYS = 14;
/** The most that a campaign's `every` can be: a day's minutes. */
export const LONGEST_CAMPAIGN_PAUSE = 1440;

/** What a player names in `supportedFeatures` if it follows these. One of 1.0.0 names none. */
export const PLAYBACK_FEATURES = [
  'takeovers',
  'campaigns',
  'item_hours',
  'layout_items',
  'device_fields',
  'more_zones',
] as const;
export type PlaybackFeature = (typeof PLAYBACK_FEATURES)[number];

/** Media whose validity ends within so many days needs attention. */
export const MEDIA_ENDING_DAYS = 7;
