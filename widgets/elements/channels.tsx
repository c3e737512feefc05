import type { Channel } from '#contract/schemas/channel.ts';
import type { Namespace } from '#contract/texts.ts';
import { channels, channelsSection } from '#features/publishing/index.ts';
import { ListElement } from '../list-element.tsx';
import { defineElement } from '../signage-element.tsx';

/**
 * The channels, and in their place the editor that schedules and publishes one.
 *
 * @tagname signage-channels
 * @csspart stage - A preview, drawn as a screen would draw it.
 * @csspart calendar - The week's schedule.
 */
export class SignageChannels extends ListElement<Channel> {
  static override namespaces: Namespace[] = ['table', ...channels.texts];
  protected description = channels;
  protected table = channelsSection;
}

defineElement('signage-channels', SignageChannels);
