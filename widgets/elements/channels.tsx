import type { Channel } from '#contract/schemas/channel.ts';
import type { Namespace } from '#contract/texts.ts';
import { channels, channelsSection } from '#features/publishing/index.ts';
import { ListElement } from '../list-element.tsx';
import { defineElement } from '../signage-element.tsx';

/**
 * The channels, and in their place the editor that schedules and publishes one.
 *
 * @tagname signage-channels
 */
export class SignageChannels extends ListElement<Channel> {
  static override namespaces: Namespace[] = ['table', ...channels.texts];
  protected description = channels;
  protected table = channelsSection;
}

defineElement('signage-channels', SignageChannels);
