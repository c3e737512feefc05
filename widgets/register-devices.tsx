import type { ReactElement } from 'react';
import type { Namespace } from '#contract/texts.ts';
import { RegisterDevices } from '#features/register-devices/register-devices.tsx';
import { defineElement, SignageElement } from './signage-element.tsx';
import { SignedIn } from './signed-in.tsx';

/** A "Register devices" button and its modal. */
export class SignageRegisterDevices extends SignageElement {
  static override attributeTypes = { ...SignageElement.attributeTypes, open: 'boolean' } as const;

  /** Whether the modal is open. */
  declare open: boolean;

  static override namespaces: Namespace[] = ['devices'];

  protected view(): ReactElement {
    return (
      <SignedIn permission="register_devices">
        <RegisterDevices open={this.open} onOpenChange={(open) => this.toggleAttribute('open', open)} />
      </SignedIn>
    );
  }
}

defineElement('signage-register-devices', SignageRegisterDevices);

export { signOut } from './families.ts';
