import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { WebSocket } from 'ws';
import { until } from '../story/until.ts';
import { launchOptions } from './chromium.ts';
import { freePorts } from './programs.ts';

/** A name for loopback that browsers do not count as secure. */
export const PLAIN_HOST = 'screen.test';
const FLAGS = [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, '--no-proxy-server'];

/** A browser that was started at an address, on a profile that outlives it. */
export interface Box {
  evaluate(expression: string): Promise<any>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

export async function bootChromium(profile: string, url: string): Promise<Box> {
  const args = [...(launchOptions.args ?? []), ...FLAGS];
  const viewport = { width: 1280, height: 720 };
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, args, viewport });
  const [page] = context.pages();
  await page.goto(url, { waitUntil: 'commit' });
  return {
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
    close: () => context.close(),
  };
}

/** Debian's python3-pyqt5.qtwebengine. No driver knows this version, so it is spoken to by the DevTools protocol. */
export async function bootChromium87(profile: string, url: string): Promise<Box> {
  const [port] = await freePorts(1);
  const child = spawn('/usr/bin/python3', ['tests/support/chromium-87.py', profile, url, '--no-sandbox', ...FLAGS], {
    env: {
      HOME: profile,
      QT_QPA_PLATFORM: 'offscreen',
      QT_QUICK_BACKEND: 'software',
      QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
    },
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  let printed = '';
  child.stderr.on('data', (data) => {
    printed += data;
  });
  const ended = once(child, 'close');

  const target = await until('Chromium 87 has a page', async () => {
    if (child.exitCode !== null) throw new Error(`Chromium 87 did not start. .ci/run installs it.\n${printed}`);
    const targets = await fetch(`http://127.0.0.1:${port}/json`).then(
      (reply) => reply.json(),
      () => [],
    );
    return targets.find(({ type }) => type === 'page');
  });
  const socket = new WebSocket(target.webSocketDebuggerUrl);
  await once(socket, 'open');

  let calls = 0;
  function call(method: string, params: object = {}) {
    const id = ++calls;
    socket.send(JSON.stringify({ id, method, params }));
    return new Promise<any>((resolve, reject) =>
      socket.on('message', function hear(data) {
        const message = JSON.parse(String(data));
        if (message.id !== id) return;
        socket.off('message', hear);
        if (message.error) reject(new Error(`${method}: ${message.error.message}`));
        else resolve(message.result);
      }),
    );
  }

  return {
    async evaluate(expression) {
      const reply = await call('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
      if (reply.exceptionDetails) throw new Error(reply.result.description);
      return reply.result.value;
    },
    screenshot: async () => Buffer.from((await call('Page.captureScreenshot')).data, 'base64'),
    close() {
      socket.terminate();
      child.stdin.end();
      return ended;
    },
  };
}
