import { readSettings } from '../../src/server/kernel/platform/settings.ts';
import { findProgram } from '../../src/server/kernel/workers/programs.ts';

const settings = readSettings({ FFMPEG_PATH: process.env.FFMPEG_PATH, LIBREOFFICE_PATH: process.env.LIBREOFFICE_PATH });

// Where each is installed, if it is: `test.runIf(FFMPEG)` in Vitest, `test.skip(!FFMPEG)` in Playwright.
export const FFMPEG = findProgram(settings, 'ffmpeg');
export const LIBREOFFICE = findProgram(settings, 'soffice');

/** Runs once before all tests. */
export default function reportMissingConverters() {
  const missing = [
    ...(FFMPEG ? [] : ['converting video, which needs ffmpeg']),
    ...(LIBREOFFICE ? [] : ['office files, which need LibreOffice']),
  ].join(', and of ');
  if (!missing) return;
  if (process.env.CI) throw new Error(`CI skips nothing, but cannot run the tests of ${missing}.`);
  console.warn(`Skipped: the tests of ${missing}.`);
}
