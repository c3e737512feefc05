import type { ReactElement } from 'react';
import type { Namespace } from '#contract/texts.ts';
import { Devices } from '#features/devices/devices.tsx';
import { defineElement, SignageElement } from './signage-element.tsx';
import { SignedIn } from './signed-in.tsx';

/** The devices table with its actions. */
export class SignageDevices extends SignageElement {
  static override attributeTypes = { ...SignageElement.attributeTypes, filter: 'string', search: 'string' } as const;

  /** Filter text, such as `status eq offline`. */
  declare filter: string;
  declare search: string;

  protected namespaces: Namespace[] = ['table', 'devices'];

  protected view(): ReactElement {
    return (
      <SignedIn permission="view_devices">
        <Devices
          scope={{ filter: this.filter, search: this.search }}
          onScopeChange={({ filter, search }) => Object.assign(this, { filter, search })}
        />
      </SignedIn>
    );
  }
}

defineElement('signage-devices', SignageDevices);

export { signOut } from './families.ts';
