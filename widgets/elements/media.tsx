import type { Media } from '#contract/schemas/media.ts';
import type { Namespace } from '#contract/texts.ts';
import { media, mediaSection } from '#features/library/index.ts';
import { ListElement } from '../list-element.tsx';
import { defineElement } from '../signage-element.tsx';

/**
 * The media library, with uploads, and an item's editor in its place.
 *
 * @tagname signage-media
 * @csspart stage - A preview, drawn as a screen would draw it.
 * @csspart upload-tray - The uploads under way.
 */
export class SignageMedia extends ListElement<Media> {
  static override namespaces: Namespace[] = ['table', ...media.texts];
  protected description = media;
  protected table = mediaSection;
}

defineElement('signage-media', SignageMedia);
