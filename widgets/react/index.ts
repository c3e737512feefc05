// Runs on the host's real React, so it knows the elements only as the package publishes them.

import type * as Published from '../types/react.js';
import { wrap } from './wrap.ts';

export { configure, signOut } from 'placard-widgets/configuration';

export const SignageLogin: typeof Published.SignageLogin = /* @__PURE__ */ wrap(
  'signage-login',
  'SignageLogin',
  () => import('placard-widgets/login'),
);

export const SignageSignup: typeof Published.SignageSignup = /* @__PURE__ */ wrap(
  'signage-signup',
  'SignageSignup',
  () => import('placard-widgets/signup'),
);

export const SignageRegisterDevices: typeof Published.SignageRegisterDevices = /* @__PURE__ */ wrap(
  'signage-register-devices',
  'SignageRegisterDevices',
  () => import('placard-widgets/register-devices'),
);

export const SignageDevices: typeof Published.SignageDevices = /* @__PURE__ */ wrap(
  'signage-devices',
  'SignageDevices',
  () => import('placard-widgets/devices'),
);

export const SignageDashboard: typeof Published.SignageDashboard = /* @__PURE__ */ wrap(
  'signage-dashboard',
  'SignageDashboard',
  () => import('placard-widgets/dashboard'),
);
