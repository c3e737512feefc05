import { defineConfig } from '@playwright/test';
import { findChromium } from './src/tooling/chromium.js';
import { launchOptions } from './tests/support/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: [
    './tests/support/equal-priority.ts',
    './tests/support/converters.ts',
    './tests/browser/global-setup.ts',
  ],
  // Tests wait for part of their time, so one more than two cores is quickest.
  workers: 3,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: { ...launchOptions, executablePath: findChromium({ headless: true }) },
    locale: 'en-GB',
    screenshot: 'only-on-failure',
    actionTimeout: 15_000,
  },
});
