import { SECOND } from '#contract/constants.ts';
import type { Manifest, ToScreen } from '#contract/schemas/screen.ts';

/** A whole fleet gets a takeover or a publication at once, and spreads its syncs over this time. */
const SOON = { least: SECOND, most: 5 * SECOND };

export function syncDelay(): number {
  return SOON.least + Math.random() * (SOON.most - SOON.least);
}

/** The manifest with what a message of the socket brings. It is the same object if the message brings nothing newer. */
export function withPushed(manifest: Manifest, message: ToScreen): Manifest {
  if (message.type === 'takeover') {
    const { takeover } = message;
    return { ...manifest, takeovers: [takeover, ...(manifest.takeovers ?? []).filter(({ id }) => id !== takeover.id)] };
  }
  const [held, { published }] = [manifest.publication, message];
  // A message may come late, so only a sync moves a screen to another channel, or back in time.
  if (!published || published.publication.channel_id !== held?.channel_id) return manifest;
  const isNewer = Date.parse(published.publication.published_at) > Date.parse(held.published_at);
  return isNewer ? { ...manifest, ...published } : manifest;
}
