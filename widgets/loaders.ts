// Written by `npm run elements` from widgets/list.ts and the elements.

export const LOADERS: Record<string, () => Promise<unknown>> = {
  'signage-login': () => import('./elements/login.tsx'),
  'signage-signup': () => import('./elements/signup.tsx'),
  'signage-register-devices': () => import('./elements/register-devices.tsx'),
  'signage-app': () => import('./elements/app.tsx'),
  'signage-dashboard': () => import('./elements/dashboard.tsx'),
  'signage-devices': () => import('./elements/devices.tsx'),
  'signage-media': () => import('./elements/media.tsx'),
  'signage-playlists': () => import('./elements/playlists.tsx'),
  'signage-layouts': () => import('./elements/layouts.tsx'),
  'signage-channels': () => import('./elements/channels.tsx'),
  'signage-campaigns': () => import('./elements/campaigns.tsx'),
  'signage-analytics': () => import('./elements/analytics.tsx'),
  'signage-users': () => import('./elements/users.tsx'),
  'signage-profile': () => import('./elements/profile.tsx'),
};
