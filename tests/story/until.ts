import { setTimeout as pause } from 'node:timers/promises';

export const PATIENCE = 60_000;

/** Asks until the answer is truthy. The story runs under Playwright and under Vitest, so it can use neither's `expect`. */
export async function until<Answer>(what: string, ask: () => Promise<Answer>): Promise<Answer> {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Waited in vain until ${what}.`);
    await pause(50);
  }
}
