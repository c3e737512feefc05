import type { ToConsole } from '#contract/schemas/live.ts';
import { lineage } from '#server/kernel/accounts/tree.ts';
import { type Actor, actingAs } from '#server/kernel/gate/actor.ts';
import type { Caller } from '#server/kernel/gate/caller.ts';
import { type Peer, Roster } from '#server/kernel/gate/socket.ts';
import { batches } from '#server/kernel/platform/batches.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import { admit } from '#server/modules/identity/index.ts';

export interface Listener {
  peer: Peer<ToConsole>;
  caller: Caller;
  actor: Actor;
}

function rightsOf({ permissions, group, account }: Actor): string {
  return JSON.stringify([[...permissions], [...(group?.folders ?? [])], account.reseller, account.company_name]);
}

/** The open consoles and widgets of one process, each with its user's rights as they are now. */
export class Listeners {
  readonly #inAccount = new Roster<Listener>();
  /** A change in any account above may end a visit or a minted sign-in. */
  readonly #atOrBelow = new Roster<Listener>();

  constructor(private readonly platform: Platform) {
    platform.bus.subscribe('access', ({ account }) => {
      for (const listener of this.#atOrBelow.at(account)) this.#orDrop(listener, () => this.recheck(listener));
    });
    // Coming back checks its rights, and fetches all that it shows.
    platform.bus.subscribe('gap', () => {
      for (const { peer } of this.#inAccount.all()) peer.drop();
    });
  }

  add(listener: Listener): () => void {
    const { account } = listener.actor;
    const removals = [
      this.#inAccount.add(account.id, listener),
      ...lineage(account).map((id) => this.#atOrBelow.add(id, listener)),
    ];
    return () => {
      for (const remove of removals) remove();
    };
  }

  at(account: number): Listener[] {
    return this.#inAccount.at(account);
  }

  /** A user's own, including those that have switched into an account below theirs. */
  ofUser(home: number, user: number): Listener[] {
    return this.#atOrBelow.at(home).filter(({ actor }) => actor.user.id === user);
  }

  /** Reads the listener's rights afresh. Closes the socket if its sign-in has ended or moved to another account. */
  async recheck(listener: Listener): Promise<boolean> {
    const before = listener.actor;
    const actor = await admit(this.platform, listener.caller, before.signIn.id);
    if (!actor || actor.owes || actor.account.id !== before.account.id) {
      listener.peer.revoke();
      return false;
    }
    listener.actor = actor;
    if (rightsOf(actor) !== rightsOf(before)) listener.peer.send({ type: 'rightsChanged' });
    return true;
  }

  /** Tells each listener of those of the devices that it may see. */
  tellOfDevices<News extends { id: number }>(
    account: number,
    news: News[],
    message: (visible: News[]) => ToConsole,
  ): void {
    for (const listener of this.at(account)) {
      const { peer, actor } = listener;
      if (!actor.permissions.has('view_devices')) continue;
      if (!actor.group?.folders.has('devices')) peer.send(message(news));
      else
        this.#orDrop(listener, () =>
          this.#visible(actor, news).then((visible) => visible.length > 0 && peer.send(message(visible))),
        );
    }
  }

  async #visible<News extends { id: number }>(actor: Actor, news: News[]): Promise<News[]> {
    const devices = actingAs(this.platform, actor).db.selectFrom('devices').select('id');
    const ids = new Set<number>();
    for await (const batch of batches(news))
      for (const { id } of await devices
        .where(
          'id',
          'in',
          batch.map(({ id }) => id),
        )
        .execute())
        ids.add(id);
    return news.filter(({ id }) => ids.has(id));
  }

  #orDrop({ peer }: Listener, work: () => Promise<unknown>): void {
    this.platform.pending.run(work).catch((err: unknown) => {
      this.platform.log.debug({ err }, 'socket lost its access');
      if (err instanceof Refusal) peer.revoke();
      else peer.drop();
    });
  }
}
