import { PLUGINS } from './plugins.ts';

export const AUDIT_VERBS = [
  'create',
  'change',
  'delete',
  'restore',
  'purge',
  'publish',
  'register',
  'import',
  'command',
  'invite',
  'reset',
  'suspend',
  'resume',
  'enter',
  'leave',
  'mint',
  'issue',
  'give',
  'take',
] as const;
export type AuditVerb = (typeof AUDIT_VERBS)[number];

export const AUDIT_AREAS = [
  'devices',
  'media',
  'playlists',
  'layouts',
  'channels',
  ...PLUGINS,
  'services',
  'folders',
  'templates',
  'fonts',
  'accountTags',
  'defaults',
  'users',
  'roles',
  'groups',
  'alerts',
  'licenses',
  'childAccounts',
  'settings',
  'brand',
  'tokens',
] as const;
export type AuditArea = (typeof AUDIT_AREAS)[number];
