import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defineConfig } from 'vitest/config';

const postgres = process.env.TEST_DATABASE_URL;
const NEEDS_BUILD = 'tests/project/cli.test.ts';
const waiting = { testTimeout: 30_000, hookTimeout: 30_000, expect: { poll: { timeout: 10_000, interval: 20 } } };

if (!postgres && process.env.CI) throw new Error('CI skips nothing: set TEST_DATABASE_URL to a PostgreSQL server.');

// Each file starts a server of its own, which holds no module-level state. Importing it once saves seconds a file.
const api = (name: string, url = '') => ({
  test: {
    name,
    include: ['tests/{api,promises}/*.test.ts'],
    isolate: false,
    env: { TEST_DATABASE_URL: url },
    ...waiting,
  },
});

const quick = [
  {
    plugins: [vanillaExtractPlugin()],
    // widgets/ is a package of its own, which the root's `imports` do not reach.
    resolve: { alias: [{ find: /^#(?!locales)/, replacement: `${import.meta.dirname}/src/` }] },
    test: {
      name: 'unit',
      include: ['{src,console,widgets}/**/*.test.{ts,tsx}', 'tests/project/*.test.ts'],
      exclude: [NEEDS_BUILD],
      setupFiles: 'tests/support/seed.ts',
      ...waiting,
    },
  },
  api('sqlite'),
  { test: { name: 'cli', include: [NEEDS_BUILD], ...waiting } },
  { test: { name: 'compatibility', include: ['tests/compatibility/*.test.ts'], ...waiting } },
];
const slow = [
  { test: { name: 'slow', include: ['tests/slow/*.test.ts'], ...waiting, testTimeout: 900_000 } },
  ...(postgres ? [api('postgres', postgres)] : []),
];

export default defineConfig(({ mode }) => {
  if (mode === 'slow' && !postgres)
    console.warn('Skipped: all that needs PostgreSQL. Set TEST_DATABASE_URL to run it.');
  return {
    test: {
      maxWorkers: mode === 'slow' ? 2 : 3,
      globalSetup: ['tests/support/equal-priority.ts', 'tests/support/converters.ts', 'tests/support/build-workers.ts'],
      projects: mode === 'slow' ? slow : quick,
    },
  };
});
