import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { onTestFinished } from 'vitest';
import { launchOptions } from '../support/chromium.ts';

/** The environment of a user's shell, without the test runner's own settings. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|NODE_PATH|GIT_.*)$/.test(name))),
  npm_config_engine_strict: 'true',
};

export async function run(cwd: string, command: string, ...args: string[]) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export async function openBrowser() {
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  return browser.newContext({ locale: 'en-GB' });
}
