import { leadsTo, useHost, useIdentity } from '#features/kit/host/host.ts';
import type { SectionDescription } from '#features/kit/sections/description.ts';
import { mayOpen } from '#features/kit/sections/pages.ts';
import { MENU } from './pages.ts';

/** The sections that the host offers and the user may open, in the navigation's order. */
export function useMenu(): SectionDescription[] {
  const [host, identity] = [useHost(), useIdentity()];
  const kind = identity.account.reseller ? 'resellers' : 'customers';
  return MENU.filter(
    (section) =>
      (section.listedFor ?? kind) === kind &&
      mayOpen(identity, section) &&
      leadsTo(host, { name: 'path', path: section.path }),
  );
}
