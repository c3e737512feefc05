import { PLAYER_API_BASE, SECOND } from '#contract/constants.ts';
import type { ServerTime } from '#contract/schemas/screen.ts';

const LONGEST_WAIT = 3 * SECOND;

/** How far the clock that screens go by is ahead of this computer's. With no answer it is 0, so an urgent message still goes out. */
export async function serverClockOffset(apiUrl: string): Promise<number> {
  try {
    const signal = AbortSignal.timeout(LONGEST_WAIT);
    const reply = await fetch(`${apiUrl}${PLAYER_API_BASE}/time`, { method: 'POST', credentials: 'omit', signal });
    return reply.ok ? ((await reply.json()) as ServerTime).time - Date.now() : 0;
  } catch {
    return 0;
  }
}
