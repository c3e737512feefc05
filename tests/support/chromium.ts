import { findChromium } from '../../src/tooling/chromium.js';

export const launchOptions = {
  executablePath: findChromium(),
  args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
};
