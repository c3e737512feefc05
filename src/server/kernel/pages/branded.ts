import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyReply } from 'fastify';
import { type Brand, brandingOf } from '../accounts/brands.ts';
import { html } from './markup.ts';

const BLANK_HEAD = '<title></title><link rel="icon" href="data:,">';

/** Sends a page of the browser build with a brand's name and icon, which are then there before any script. */
export async function sendBrandedPage(
  reply: FastifyReply,
  publicFolder: string,
  path: string,
  brand: Brand,
  caching = 'no-cache',
): Promise<FastifyReply> {
  const { product_name, favicon, logo } = brandingOf(brand);
  const head = html`<title>${product_name}</title><link rel="icon" href="${favicon ?? logo ?? 'data:,'}">`;
  const page = await readFile(join(publicFolder, path), 'utf8');
  return reply
    .header('cache-control', caching)
    .type('text/html; charset=utf-8')
    .send(page.replace(BLANK_HEAD, () => head.source));
}
