import { useEffect, useState } from 'react';

export interface Answer<Reply> {
  /** Undefined while it is being fetched. */
  reply?: Reply;
  error?: unknown;
  reload(): void;
}

/** Asks once. What is under review must not change before the reader's eyes, so nothing but `reload` asks again. */
export function useAnswer<Reply>(ask: () => Promise<Reply>): Answer<Reply> {
  const [outcome, setOutcome] = useState<{ reply?: Reply; error?: unknown }>({});
  function reload(): void {
    setOutcome({});
    ask().then(
      (reply) => setOutcome({ reply }),
      (error: unknown) => setOutcome({ error }),
    );
  }
  useEffect(reload, []);
  return { ...outcome, reload };
}
