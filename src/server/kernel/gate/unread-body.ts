import type { IncomingMessage } from 'node:http';

/**
 * Lets the rest of an answered request pass, so that the next one on its connection is read. Node does so only for a
 * body that nobody has begun to read. Closing the connection instead would lose the answer for a client that is still sending.
 */
export function discardUnreadBody(request: IncomingMessage): void {
  if (request.complete) return;
  // With a listener it flows also once a reader that is still attached lets go.
  request.unpipe().on('data', () => {});
  request.resume();
}
