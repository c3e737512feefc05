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
  let held: { ask: AskToLeave; address: URL } | undefined;
  let agreedToTraverse = false;

  const staysOnPage = (address: string): boolean => new URL(address, location.href).pathname === held?.address.pathname;

  return {
    hold(ask) {
      if (ask) held = { ask, address: new URL(location.href) };
      return () => {
        if (held?.ask === ask) held = undefined;
      };
    },
    attempt(leave, address) {
      if (!held || (address && staysOnPage(address))) leave();
      else held.ask(leave);
    },
    onTraversal() {
      const agreed = agreedToTraverse;
      agreedToTraverse = false;
      if (!held || agreed || staysOnPage(location.href)) return;
      // Back and Forward cannot be cancelled. So the page is put on top again, one step from where they led.
      history.pushState(null, '', held.address);
      held.ask(() => {
        agreedToTraverse = true;
        history.back();
      });
    },
  };
}
