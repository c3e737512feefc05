import { randomUUID } from 'node:crypto';
import { API_BASE, MINUTE } from '#contract/constants.ts';
import { actingAs, type Context } from '#server/kernel/gate/actor.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { notFound } from '#server/kernel/platform/refusal.ts';
import { useOnce } from '#server/kernel/platform/single-use.ts';
import { admitExport, checkExportLimit } from './exporting.ts';

const LINK_LIFETIME = MINUTE;

interface Ticket {
  nonce: string;
  signIn: number;
  /** The one that was acted in. */
  account: number;
  customer?: number;
}

/** A browser sends no bearer token with a download, and no cookie from another site, so the address is the proof. */
export async function createExportLink(context: Context, customer?: number): Promise<string> {
  const { actor, keys, now } = context;
  await checkExportLimit(await admitExport(context, customer));
  const ticket: Ticket = { nonce: randomUUID(), signIn: actor.signIn.id, account: actor.account.id, customer };
  return `${API_BASE}/account-exports?ticket=${keys.seal('account-export', ticket, now() + LINK_LIFETIME)}`;
}

/** As `admitExport()`, for whoever made the link, with the rights that they have now. */
export async function redeemExportLink(platform: Platform, sealed: string): Promise<Context> {
  const { keys, now, registry } = platform;
  const ticket = keys.unseal<Ticket>('account-export', sealed);
  if (!ticket || !(await useOnce(platform, ticket.nonce, now() + LINK_LIFETIME))) throw notFound();

  let actor = await registry.authenticator.loadActor(platform, ticket.signIn);
  if (actor?.signIn.kind === 'token') actor = await registry.authenticator.enter(platform, actor, `${ticket.account}`);
  if (actor?.account.id !== ticket.account) throw notFound();
  return admitExport(actingAs(platform, actor), ticket.customer);
}
