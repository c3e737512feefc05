import type { ReactElement } from 'react';
import type { Namespace } from '#contract/texts.ts';
import { RegisterDevices } from '#features/fleet/index.ts';
import { Permitted } from '../permitted.tsx';
import { defineElement, SignageElement } from '../signage-element.tsx';
import { SignedIn } from '../signed-in.tsx';

/**
 * A "Register devices" button and its modal.
 *
 * @tagname signage-register-devices
 * @fires signage-devices-registered - Codes were accepted. `detail` is `{ devices }`.
 * @slot signed-out - In place of the prompt to sign in.
 */
export class SignageRegisterDevices extends SignageElement {
  static override attributeTypes = { ...SignageElement.attributeTypes, open: 'boolean' } as const;

  /**
   * Whether the modal is open.
   * @attr
   */
  declare open: boolean;

  static override namespaces: Namespace[] = ['devices'];

  protected view(): ReactElement {
    return (
      <SignedIn onUserGone={() => this.isConnected && this.removeAttribute('open')}>
        <Permitted permission="register_devices">
          <RegisterDevices open={this.open} onOpenChange={(open) => this.toggleAttribute('open', open)} />
        </Permitted>
      </SignedIn>
    );
  }
}

defineElement('signage-register-devices', SignageRegisterDevices);
