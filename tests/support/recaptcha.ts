import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const SECRET = 'secret-key';
const VERDICTS = {
  human: { success: true },
  likely: { success: true, score: 0.9 },
  unlikely: { success: true, score: 0.1 },
};

/** Like the real script, it cannot use a container that is in a shadow root. */
const SCRIPT = `
  const widgets = [];
  window.grecaptcha = {
    ready: (then) => then(),
    render: (container, options) => widgets.push({ ...options, found: document.contains(container) }) - 1,
    execute: (id) => widgets[id].found && widgets[id].sitekey === 'site-key'
      ? widgets[id].callback('human')
      : widgets[id]['error-callback'](),
  };`;

/** A stand-in for reCAPTCHA on loopback, and the settings that make the server use it. */
export async function startRecaptcha() {
  const server = createServer(async (request, response) => {
    if (request.method === 'GET') return response.setHeader('content-type', 'text/javascript').end(SCRIPT);
    const form = new URLSearchParams(await text(request));
    const verdict = (form.get('secret') === SECRET && VERDICTS[form.get('response')]) || { success: false };
    response.setHeader('content-type', 'application/json').end(JSON.stringify(verdict));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    settings: {
      RECAPTCHA_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      RECAPTCHA_SITE_KEY: 'site-key',
      RECAPTCHA_SECRET_KEY: SECRET,
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
