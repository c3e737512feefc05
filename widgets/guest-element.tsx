import { signal } from '@preact/signals';
import type { ReactElement } from 'react';
import type { GuestStep } from '#features/kit/host/guest-steps.ts';
import { GuestView } from './guest-view.tsx';
import { SignageElement } from './signage-element.tsx';

/**
 * The whole guest flow.
 *
 * @slot header - Above the title, on every step.
 * @slot footer - At the foot of the card, on every step.
 * @csspart card - The box around it all.
 * @csspart logo - The brand's logo or name.
 * @csspart title - A step's heading.
 * @csspart providers - The buttons for Google, Microsoft and single sign-on.
 */
export abstract class GuestElement extends SignageElement {
  protected abstract firstStep: GuestStep;
  readonly #chosen = signal<GuestStep | undefined>(undefined);

  protected view(): ReactElement {
    return <GuestView element={this} firstStep={this.firstStep} chosen={this.#chosen} />;
  }

  protected override showStep(step: GuestStep): void {
    this.#chosen.value = step;
  }
}
