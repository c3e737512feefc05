import { SECOND } from '#contract/constants.ts';

export const METRICS_TOKEN = 'bench-'.repeat(8);

/** The longest that a server's event loop was held since this was last asked, in milliseconds. */
export async function longestHold(url: string) {
  const reply = await fetch(`${url}/healthz/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
  // The figure includes the 10 ms between two samples.
  return SECOND * Number(/^nodejs_eventloop_lag_max_seconds (.+)/m.exec(await reply.text())[1]) - 10;
}
