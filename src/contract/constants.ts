export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const PRODUCT_NAME = 'Placard';
/** What this server calls itself to other servers. A brand's customers read those servers' logs, so it names no product. */
export const USER_AGENT = 'SignageServer';

export const DEFAULT_PRIMARY_COLOUR = '#4f46e5';

export const API_BASE = '/spa/api';
export const PLAYER_API_BASE = '/player/api';
/** The player runs on this version and later ones. LG's webOS 6 has it. */
export const OLDEST_CHROMIUM = 79;
/** The account that a page believes itself to be in. Another tab may have switched since. */
export const ACCOUNT_HEADER = 'x-acting-account';
export const XSRF_COOKIE = 'XSRF-TOKEN';
export const XSRF_HEADER = 'X-XSRF-TOKEN';

export const LANGUAGES = ['en', 'de', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in itself, which is how a speaker finds theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', de: 'Deutsch', ru: 'Русский' };

export const CODE_LENGTH = 6;
export const PASSWORD_MIN_LENGTH = 8;
export const TRIAL_DAYS = 28;
export const TRIAL_LICENSES = 5;
export const LICENSE_NOTICE_DAYS = 7;
export const INVITATION_DAYS = 7;
/** Tells the token of an invitation from that of a reset link, whose page it shares. */
export const INVITATION_PREFIX = 'invitation-';
export const DEFAULT_TAGS = ['Marketing', 'Sales', 'Media', 'Dev'] as const;

export const ONLINE_WINDOW = 5 * MINUTE;
export const TOAST_DURATION = 3 * SECOND;
export const AUTOSAVE_DELAY = 2 * SECOND;
export const TRASH_DAYS = 30;
export const ROOT_FOLDER = 0;
export const FOLDER_COLOUR = { default: '#000000', new: '#023' } as const;
export const SIDE_PANEL_WIDTH = 250;
export const ORIENTATIONS = ['landscape', 'portrait', 'landscape_flipped', 'portrait_flipped'] as const;
export const MOBILE_BREAKPOINT = 768;
export const COLUMN_WIDTH = { min: 150, max: 750, default: 150 } as const;

/** The browser's data cache. The `slow` values apply on a slow connection. */
export const CACHE_TIMING = {
  dedupe: 2 * SECOND,
  focusThrottle: 5 * SECOND,
  errorRetry: { normal: 5 * SECOND, slow: 10 * SECOND },
  slowLoading: { normal: 3 * SECOND, slow: 5 * SECOND },
} as const;

export const DOWNLOAD_PLATFORMS = [
  'win32',
  'win64',
  'chromeos',
  'mac',
  'ios',
  'android',
  'onelan',
  'ssspv2',
  'ssspv3',
  'ssspv4',
  'ssspv5',
  'lgwebos',
  'brightsign',
] as const;

export const MEGABYTE = 1024 * 1024;
