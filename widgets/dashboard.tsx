import type { ReactElement } from 'react';
import type { Namespace } from '#contract/texts.ts';
import { Dashboard } from '#features/dashboard/dashboard.tsx';
import { defineElement, SignageElement } from './signage-element.tsx';
import { SignedIn } from './signed-in.tsx';

/** The dashboard's cards. */
export class SignageDashboard extends SignageElement {
  static override attributeTypes = { ...SignageElement.attributeTypes, cards: 'string' } as const;

  /** The cards to show, separated by spaces or commas. By default, all. */
  declare cards: string;

  static override namespaces: Namespace[] = ['dashboard'];

  protected view(): ReactElement {
    return (
      <SignedIn>
        <Dashboard cards={this.cards.match(/[^\s,]+/g) ?? undefined} />
      </SignedIn>
    );
  }
}

defineElement('signage-dashboard', SignageDashboard);

export { signOut } from './families.ts';
