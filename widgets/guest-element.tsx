import { signal } from '@preact/signals';
import { type ReactElement, useLayoutEffect } from 'react';
import type { GuestStep } from '#features/kit/host/guest-steps.ts';
import { useHost } from '#features/kit/host/use-host.ts';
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
  readonly #states = this.attachInternals().states;

  readonly #Flow = (): ReactElement => {
    const signedIn = useHost().client.session.state.value.name === 'signed-in';
    useLayoutEffect(() => {
      if (signedIn) this.#states.add('signed-in');
      return () => void this.#states.delete('signed-in');
    }, [signedIn]);
    return <GuestView element={this} firstStep={this.firstStep} chosen={this.#chosen} />;
  };

  protected view(): ReactElement {
    const Flow = this.#Flow;
    return <Flow />;
  }

  protected override showStep(step: GuestStep): void {
    this.#chosen.value = step;
  }
}
