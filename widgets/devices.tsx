import { signal } from '@preact/signals';
import type { ReactElement } from 'react';
import type { Namespace } from '#contract/texts.ts';
import { Devices } from '#features/devices/devices.tsx';
import { type Destination, useText } from '#features/host/host.ts';
import { Modal } from '#features/host/modal.tsx';
import { onDemand } from '#features/host/on-demand.tsx';
import { defineElement, SignageElement } from './signage-element.tsx';
import { SignedIn } from './signed-in.tsx';

const DevicePage = onDemand(
  () => import('#features/device-page/device-page.tsx').then((module) => module.DevicePage),
  ['editing'],
);

/** The devices table with its actions. */
export class SignageDevices extends SignageElement {
  static override attributeTypes = {
    ...SignageElement.attributeTypes,
    filter: 'string',
    search: 'string',
    folder: 'string',
  } as const;

  /** Filter text, such as `status eq offline`. */
  declare filter: string;
  declare search: string;
  /** A folder's id. */
  declare folder: string;

  static override namespaces: Namespace[] = ['table', 'devices', 'commands'];
  readonly #edited = signal<number | undefined>(undefined);

  readonly #Editor = (): ReactElement | null => {
    const t = useText();
    const id = this.#edited.value;
    const close = (): void => {
      this.#edited.value = undefined;
    };
    return id === undefined ? null : (
      <Modal title={t('devices.actions.edit')} width="wide" onClose={close}>
        <DevicePage id={id} />
      </Modal>
    );
  };

  protected view(): ReactElement {
    const Editor = this.#Editor;
    return (
      <SignedIn permission="view_devices">
        <Devices
          scope={{
            filter: this.filter,
            search: this.search,
            folder: /^\d+$/.test(this.folder) ? Number(this.folder) : 0,
          }}
          onScopeChange={({ filter, search, folder }) => Object.assign(this, { filter, search, folder })}
        />
        <Editor />
      </SignedIn>
    );
  }

  protected override follow(destination: Destination): void {
    if (destination.name === 'device') this.#edited.value = destination.id;
    else super.follow(destination);
  }
}

defineElement('signage-devices', SignageDevices);

export { signOut } from './families.ts';
