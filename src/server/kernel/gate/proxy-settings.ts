import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Platform } from '../platform/platform.ts';
import type { Settings } from '../platform/settings.ts';

const PROXY_HEADERS = ['x-forwarded-for', 'x-forwarded-host', 'x-forwarded-proto', 'x-real-ip', 'forwarded'];

const ADVICE = {
  PUBLIC_URL: 'set PUBLIC_URL to the address that people use, or links lead to the wrong one',
  TRUSTED_PROXIES: 'set TRUSTED_PROXIES to the address of your own proxy, or all clients share one rate limit',
};

type ProxySetting = keyof typeof ADVICE;

/**
 * The settings that the server lacks, if this request seems to have come through a proxy. Anyone can send these headers,
 * so neither their values nor the sender's address may appear in a warning.
 */
export function missingProxySettings(settings: Settings, { headers }: FastifyRequest): ProxySetting[] {
  const missing: ProxySetting[] = [];
  if (!settings.PUBLIC_URL) missing.push('PUBLIC_URL');
  if (settings.TRUSTED_PROXIES.length === 0) missing.push('TRUSTED_PROXIES');
  return missing.length > 0 && PROXY_HEADERS.some((name) => name in headers) ? missing : [];
}

/** Warns once for each start. */
export function logMissingProxySettings(app: FastifyInstance, { settings, log }: Platform): void {
  let logged = false;
  app.addHook('onRequest', (request, _reply, done) => {
    const missing = logged ? [] : missingProxySettings(settings, request);
    if (missing.length > 0) {
      logged = true;
      const advice = missing.map((name) => ADVICE[name]).join('; ');
      log.warn({ missing }, `a request had a proxy's headers. If you run a proxy, ${advice}`);
    }
    done();
  });
}
