import type { Device } from '#contract/schemas/device.ts';
import type { Namespace } from '#contract/texts.ts';
import { devices, devicesSection } from '#features/fleet/index.ts';
import { ListElement } from '../list-element.tsx';
import { defineElement } from '../signage-element.tsx';

/**
 * The devices table with its actions, and a device's editor in its place.
 *
 * @tagname signage-devices
 * @fires signage-devices-registered - Codes were accepted. `detail` is `{ devices }`.
 */
export class SignageDevices extends ListElement<Device> {
  static override attributeTypes = { ...ListElement.attributeTypes, columns: 'string' } as const;

  /**
   * The columns after the name, in order, of `status tags channel license address last_connected media_tag_rules on_off_timer reboot_schedule platform resolution volume timezone registered_on`. By default, the user's own choice.
   * @attr
   */
  declare columns: string;

  static override namespaces: Namespace[] = ['table', ...devices.texts];
  protected description = devices;
  protected table = devicesSection;
}

defineElement('signage-devices', SignageDevices);
