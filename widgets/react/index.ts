// Written by `npm run elements` from widgets/list.ts and the elements.

import type * as Published from '../types/react.js';
import { wrap } from './wrap.ts';

export { configure, signOut } from 'placard-widgets/configuration';

export const SignageLogin: typeof Published.SignageLogin = /* @__PURE__ */ wrap({
  tagName: 'signage-login',
  displayName: 'SignageLogin',
  define: () => import('placard-widgets/login'),
});

export const SignageSignup: typeof Published.SignageSignup = /* @__PURE__ */ wrap({
  tagName: 'signage-signup',
  displayName: 'SignageSignup',
  define: () => import('placard-widgets/signup'),
});

export const SignageRegisterDevices: typeof Published.SignageRegisterDevices = /* @__PURE__ */ wrap({
  tagName: 'signage-register-devices',
  displayName: 'SignageRegisterDevices',
  define: () => import('placard-widgets/register-devices'),
});

export const SignageApp: typeof Published.SignageApp = /* @__PURE__ */ wrap({
  tagName: 'signage-app',
  displayName: 'SignageApp',
  define: () => import('placard-widgets/app'),
});

export const SignageDashboard: typeof Published.SignageDashboard = /* @__PURE__ */ wrap({
  tagName: 'signage-dashboard',
  displayName: 'SignageDashboard',
  define: () => import('placard-widgets/dashboard'),
});

export const SignageDevices: typeof Published.SignageDevices = /* @__PURE__ */ wrap({
  tagName: 'signage-devices',
  displayName: 'SignageDevices',
  define: () => import('placard-widgets/devices'),
});

export const SignageMedia: typeof Published.SignageMedia = /* @__PURE__ */ wrap({
  tagName: 'signage-media',
  displayName: 'SignageMedia',
  define: () => import('placard-widgets/media'),
});

export const SignagePlaylists: typeof Published.SignagePlaylists = /* @__PURE__ */ wrap({
  tagName: 'signage-playlists',
  displayName: 'SignagePlaylists',
  define: () => import('placard-widgets/playlists'),
});

export const SignageLayouts: typeof Published.SignageLayouts = /* @__PURE__ */ wrap({
  tagName: 'signage-layouts',
  displayName: 'SignageLayouts',
  define: () => import('placard-widgets/layouts'),
});

export const SignageChannels: typeof Published.SignageChannels = /* @__PURE__ */ wrap({
  tagName: 'signage-channels',
  displayName: 'SignageChannels',
  define: () => import('placard-widgets/channels'),
});

export const SignageCampaigns: typeof Published.SignageCampaigns = /* @__PURE__ */ wrap({
  tagName: 'signage-campaigns',
  displayName: 'SignageCampaigns',
  define: () => import('placard-widgets/campaigns'),
});

export const SignageAnalytics: typeof Published.SignageAnalytics = /* @__PURE__ */ wrap({
  tagName: 'signage-analytics',
  displayName: 'SignageAnalytics',
  define: () => import('placard-widgets/analytics'),
});

export const SignageUsers: typeof Published.SignageUsers = /* @__PURE__ */ wrap({
  tagName: 'signage-users',
  displayName: 'SignageUsers',
  define: () => import('placard-widgets/users'),
});

export const SignageProfile: typeof Published.SignageProfile = /* @__PURE__ */ wrap({
  tagName: 'signage-profile',
  displayName: 'SignageProfile',
  define: () => import('placard-widgets/profile'),
});
