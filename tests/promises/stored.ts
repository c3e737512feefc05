import { join } from 'node:path';
import { API_BASE } from '#contract/constants.ts';
import { readSettings } from '#server/kernel/platform/settings.ts';
import { type Server, startServer } from '#server/server.ts';
import { Agent } from '../support/agent.ts';

/** What the people and the screen of a stored installation hold, and the instant at which its clock stands. */
export interface Keys {
  time: number;
  apiToken: string;
  cookies: [string, string][];
  screenSecret: string;
  /** Of `viewer@example.com`. */
  authenticatorSecret: string;
  recoveryCode: string;
  /** Of `reseller@example.com`, with a publish that waits for a conversion. 1.0.0 has none. */
  deletedCustomer?: number;
}

/** The whole browser build of a stored installation after 1.0.0. */
export const CHUNK = { path: 'widgets/chunks/sample-recorded.js', content: 'export default "ü";' };

export function settingsWith(more: Record<string, string> = {}) {
  return readSettings({ PUBLIC_URL: 'https://signage.example.com', LOG_LEVEL: 'silent', ...more });
}

/** The real browser build would fill the storage with its chunks. */
const NO_BUILD = join(import.meta.dirname, 'releases');

export function serveAt(time: number, dataFolder: string, settings = settingsWith(), publicFolder = NO_BUILD) {
  return startServer({ host: '127.0.0.1', port: 0, dataFolder, settings, publicFolder, now: () => time });
}

export function stillSignedIn(server: Server, keys: Keys) {
  return Object.assign(new Agent(server.url), { cookies: new Map(keys.cookies) });
}

/** What every call that reads gives the administrator: each list, and then each of its items. */
export async function readEverything(server: Server, admin: Agent) {
  const paths = server.routes
    .filter(({ method, summary, access }) => method === 'GET' && summary && access !== 'open' && access !== 'guest')
    .map(({ path }) => path.slice(API_BASE.length));
  const replies: Record<string, any> = {};
  async function read(path: string) {
    const { status, body } = await admin.get(path);
    // A download's name is encrypted anew for each reply.
    if (body.url) body.url = body.url.replace(/\?save_as=.*/, '');
    if (status === 200 && !Buffer.isBuffer(body)) replies[path] = body;
    return body.resources ?? [];
  }
  for (const list of paths.filter((path) => !/:|^\/(exports|firewall)|export$/.test(path)))
    for (const { id } of await read(list))
      for (const path of paths.filter((one) => one.startsWith(`${list}/:id`) && !one.endsWith('export')))
        await read(path.replace(':id', id));
  for (const query of ['/folders', '/lists?section=devices', '/previews?layouts=1']) await read(query);
  return replies;
}
