import type { Source } from '#client/data/watch.ts';

export const DEVICE_FIELDS: Source = { section: 'deviceFields', path: '/device-fields' };
