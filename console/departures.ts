import type { AskToLeave } from '#features/kit/host/host.ts';

/** Every way of leaving a page inside the console passes here, so that a page with unsaved changes can ask first. */
export interface Departures {
  /** Has `ask` decide, until the result is called. */
  hold(ask?: AskToLeave): () => void;
  /** Calls `leave` now, or once the page has agreed. An address on the same path is not a departure. */
  attempt(leave: () => void, address?: string): void;
  /** For `popstate`, which must reach this before it reaches the router. */
  onTraversal(): void;
}

export function createDepartures(): Departures {
  /** A page may have several forms. The first asks for all. */
  const holds = new Set<{ ask: AskToLeave; address: URL }>();
  let agreedToTraverse = false;

  const samePage = (one: string, other: URL): boolean => new URL(one, location.href).pathname === other.pathname;

  return {
    hold(ask) {
      const held = ask && { ask, address: new URL(location.href) };
      if (held) holds.add(held);
      return () => void (held && holds.delete(held));
    },
    attempt(leave, address) {
      const [held] = holds;
      if (!held || (address && samePage(address, held.address))) leave();
      else held.ask(leave);
    },
    onTraversal() {
      const agreed = agreedToTraverse;
      agreedToTraverse = false;
      const [held] = holds;
      if (!held || agreed || samePage(location.href, held.address)) return;
      // Back and Forward cannot be cancelled. So the page is put on top again, one step from where they led.
      history.pushState(null, '', held.address);
      held.ask(() => {
        agreedToTraverse = true;
        history.back();
      });
    },
  };
}
