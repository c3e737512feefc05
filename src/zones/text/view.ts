import type { ZoneView } from '#stage/context.ts';
import { addTextBlock, element } from '#stage/elements.ts';
import { fitText } from '#stage/fit-text.ts';
import { keepFitted } from '#stage/fitting.ts';
import { paragraphs } from '#stage/stage.css.ts';

export const view: ZoneView<'text'> = {
  mount(box, zone) {
    const words = addTextBlock(box, zone);
    words.appendChild(element('div', paragraphs)).textContent = zone.text;
    const fit = (): void => fitText(words, zone);
    fit();
    return { stop: keepFitted(box, fit) };
  },
};
