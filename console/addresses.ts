import type { Client } from '#client/client.ts';
import type { GuestStep } from '#features/kit/host/guest-steps.ts';
import { guestPath } from './guest-paths.ts';

/** The dashboard's address, which those of all other pages for signed-in users begin with. */
export const ADMIN = '/admin';

export function guestAddress({ session, brand }: Client, step: GuestStep): string {
  const uuid = session.branding.value?.uuid ?? brand;
  return guestPath(step, uuid === session.options.value?.domain_brand ? '' : uuid);
}
