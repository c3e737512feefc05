/** In the order in which results are shown. */
export const SEARCHED_SECTIONS = [
  'media',
  'childAccounts',
  'channels',
  'campaigns',
  'layouts',
  'playlists',
  'devices',
  'users',
] as const;
export type SearchedSection = (typeof SEARCHED_SECTIONS)[number];
export type SearchCategory = SearchedSection | 'help';

export const SEARCH_DELAY = 800;
export const TAB_SCROLL_STEP = 200;
