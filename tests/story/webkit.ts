import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { scratchFolder } from '../support/scratch.ts';
import { type Driver, KEEP_FILE_INPUT, VIEWPORT } from './driver.ts';
import { PATIENCE, until } from './until.ts';

// WebKitGTK's MiniBrowser on a display of its own, by plain WebDriver: https://www.w3.org/TR/webdriver2/

const CONTROL = '\uE009';
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function launchWebKit(): Promise<Driver> {
  const home = scratchFolder();
  const programs: ChildProcess[] = [];
  async function start(program: string, args: string[], env: object = {}) {
    const child = spawn(program, args, {
      env: { PATH: process.env.PATH, TZ: process.env.TZ, HOME: home.path, ...env },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    await once(child, 'spawn');
    programs.unshift(child);
    return child.stdout.resume();
  }
  /** The browser ends with its display. */
  async function close() {
    for (const child of programs.filter(({ exitCode, signalCode }) => exitCode === null && !signalCode)) {
      child.kill();
      await once(child, 'exit');
    }
    home.remove();
  }

  let address: string;
  async function call(method: string, path: string, body?: object) {
    const reply = await fetch(address + path, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    }).catch((cause) => {
      throw new Error(`WebKit does not answer ${path}.`, { cause });
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  const post = (path: string, body: object = {}) => call('POST', path, body);
  const evaluate = (expression: string) => post('/execute/sync', { script: `return ${expression}`, args: [] });
  const act = (type: string, actions: object[]) => post('/actions', { actions: [{ type, id: type, actions }] });
  const stroke = (value: string, between: object[] = []) => [
    { type: 'keyDown', value },
    ...between,
    { type: 'keyUp', value },
  ];

  try {
    const screen = `${VIEWPORT.width}x${VIEWPORT.height}x24`;
    const [display] = await once(await start('Xvfb', ['-displayfd', '1', '-screen', '0', screen]), 'data');
    const port = await freePort();
    await start('WebKitWebDriver', [`--port=${port}`], { DISPLAY: `:${Number(display)}` });
    address = `http://127.0.0.1:${port}`;
    await until('WebKitWebDriver answers', () => call('GET', '/status').catch(() => false));
    const { sessionId } = await post('/session', { capabilities: {} });
    address += `/session/${sessionId}`;
    await post('/window/rect', VIEWPORT);
  } catch (error) {
    await close();
    throw error;
  }

  return {
    goto: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    evaluate,
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    replaceText: (text) => act('key', [...stroke(CONTROL, stroke('a')), ...[...text].flatMap((key) => stroke(key))]),
    async chooseFiles(open, paths) {
      await evaluate(KEEP_FILE_INPUT);
      await open();
      const input = await until('the page asks for files', () => evaluate('window.fileInput'));
      await post(`/element/${input[ELEMENT]}/value`, { text: paths.join('\n') });
    },
    screenshot: async () => Buffer.from(await call('GET', '/screenshot'), 'base64'),
    close,
  };
}
