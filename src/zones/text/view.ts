import type { ZoneView } from '#stage/context.ts';
import { addTextBlock, element } from '#stage/elements.ts';
import { paragraphs } from '#stage/stage.css.ts';

export const view: ZoneView<'text'> = {
  mount(box, zone) {
    addTextBlock(box, zone).appendChild(element('div', paragraphs)).textContent = zone.text;
    return {};
  },
};
