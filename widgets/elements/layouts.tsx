import type { Layout } from '#contract/schemas/layout.ts';
import type { Namespace } from '#contract/texts.ts';
import { layouts, layoutsSection } from '#features/library/index.ts';
import { ListElement } from '../list-element.tsx';
import { defineElement } from '../signage-element.tsx';

/**
 * The layouts, and one's editor in their place.
 *
 * @tagname signage-layouts
 * @csspart stage - A preview, drawn as a screen would draw it.
 * @csspart artboard - The area around the layout that is being edited.
 */
export class SignageLayouts extends ListElement<Layout> {
  static override namespaces: Namespace[] = ['table', ...layouts.texts];
  protected description = layouts;
  protected table = layoutsSection;
}

defineElement('signage-layouts', SignageLayouts);
