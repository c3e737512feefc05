import { createHash } from 'node:crypto';
import { MARK_EARLY_SUBMIT } from '#contract/early-submit.ts';
import type { Platform } from '../platform/platform.ts';

const INLINE_SCRIPT = `'sha256-${createHash('sha256').update(MARK_EARLY_SUBMIT).digest('base64')}'`;

/** What the console's page may load. Any page may be framed, because a layout's preview shows its web zones. */
export function consolePolicy({ settings }: Platform, address: string): string {
  // The server may be reached by another name than the one that its links have.
  const own = `'self' ${address}`.replace(/ \S*\[.*/, '');
  const captcha = settings.RECAPTCHA_SITE_KEY
    ? `${settings.RECAPTCHA_URL}/recaptcha/ https://www.gstatic.com/recaptcha/`
    : '';
  const tiles = settings.MAP_TILES_URL ? new URL(settings.MAP_TILES_URL).origin : '';
  return [
    "default-src 'none'",
    `script-src ${own} ${INLINE_SCRIPT} ${captcha}`,
    `connect-src ${own} ${captcha}`,
    "style-src 'self' 'unsafe-inline'",
    `img-src ${own} data: blob: ${tiles}`,
    `media-src ${own} blob:`,
    'frame-src http: https:',
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ]
    .map((directive) => directive.trim())
    .join('; ');
}
