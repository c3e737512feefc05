/**
 * Every element, by its tag after `signage-`, which is also its file's name in `elements/`. Sign-in comes first, because
 * the script loads them in this order. After changing this list or an element's doc comments, run `npm run elements`.
 */
export const ELEMENTS = [
  'login',
  'signup',
  'register-devices',
  'app',
  'dashboard',
  'devices',
  'media',
  'playlists',
  'layouts',
  'channels',
  'campaigns',
  'analytics',
  'users',
  'profile',
];
