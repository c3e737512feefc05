import type { ReactElement } from 'react';
import type { Namespace } from '#contract/texts.ts';
import { Dashboard, dashboard } from '#features/insight/index.ts';
import { defineElement } from '../signage-element.tsx';
import { SinglePageElement } from '../single-page-element.tsx';
import { wordsOf } from '../words.ts';

/**
 * The dashboard's cards, after the first steps of an account that has published nothing yet.
 *
 * @tagname signage-dashboard
 * @fires signage-devices-registered - Codes were accepted. `detail` is `{ devices }`.
 * @csspart back - The way back from an editor, or from another section's page.
 * @csspart dashboard - The box around the cards.
 * @csspart card - Each card.
 * @csspart title - A card's heading.
 */
export class SignageDashboard extends SinglePageElement {
  static override attributeTypes = { ...SinglePageElement.attributeTypes, cards: 'string' } as const;

  /**
   * The cards to show, of `steps attention devices licenses takeover contact help social downloads releases news`. By default, all.
   * @attr
   */
  declare cards: string;

  static override namespaces: Namespace[] = dashboard.texts;
  protected description = dashboard;

  protected ownView(): ReactElement {
    return <Dashboard cards={wordsOf(this.cards)} />;
  }
}

defineElement('signage-dashboard', SignageDashboard);
