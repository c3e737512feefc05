import type { ReactElement, ReactNode } from 'react';
import type { Resource } from '#contract/schemas/section.ts';
import type { MenuItem } from '#ui/menu.tsx';
import { useHost, useText } from '../host/host.ts';
import { onDemand } from '../host/on-demand.tsx';
import type { PinnedProps } from './pinned-dialog.tsx';
import { type Action, mayTake, type Section, type Target } from './section.ts';

const PinnedDialog = onDemand(() => import('./pinned-dialog.tsx').then((module) => module.PinnedDialog), []) as <
  Item extends Resource,
>(
  props: PinnedProps<Item>,
) => ReactElement;

const GROUPS: Action<Resource>['group'][] = ['edit', 'command', 'danger'];

/** Whatever shows actions: a table, or an item's own page. */
interface Stage<Item extends Resource> {
  section: Section<Item>;
  open(overlay: ReactNode): void;
  close(): void;
}

export interface Offer<Item extends Resource> {
  stage: Stage<Item>;
  actions: Action<Item>[];
  target: Target<Item>;
}

/** The actions that this user may take on this target, ready for a menu or for buttons. */
export function useOffered<Item extends Resource>({
  stage: { section, open, close },
  actions,
  target,
}: Offer<Item>): MenuItem[] {
  const host = useHost();
  const t = useText();
  return GROUPS.flatMap((group) =>
    actions
      .filter((action) => action.group === group && mayTake(host, action, target))
      .map(({ label, icon, Dialog, run }, index) => ({
        label: t(label),
        icon,
        destructive: group === 'danger',
        separated: index === 0,
        select() {
          const props = { section, target, onClose: close };
          if (!Dialog) run?.(host, target, section);
          else
            open(
              target.request.selection?.except ? <PinnedDialog {...props} Dialog={Dialog} /> : <Dialog {...props} />,
            );
        },
      })),
  );
}
