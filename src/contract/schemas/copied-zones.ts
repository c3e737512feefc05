import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { id } from './basics.ts';
import { canvas } from './layout.ts';

const server = z.string().max(LIMITS.urlLength).describe('The origin at which the editor reaches the server.');
const { width, height, zones } = canvas.shape;

/** What the layout editor puts on the clipboard, as JSON. The size is that of the zones' layout. */
export const copiedZones = z.object({
  copied_zones: zones.min(1),
  width,
  height,
  source: z.object({ server, account_id: id }),
});
export type CopiedZones = z.infer<typeof copiedZones>;

export const paste = z.object({
  clipboard: z.string().max(LIMITS.bodyBytes).describe('The text that the layout editor has copied.'),
  server,
});

export const pastedZones = z.object({
  zones,
  width,
  height,
  left_out: z.enum(['items_missing', 'other_account']).nullable().describe('Why some zones have lost what they used.'),
});
export type PastedZones = z.infer<typeof pastedZones>;
