import type { Canvas } from '#contract/schemas/layout.ts';
import type { Interaction } from '#contract/schemas/zone-parts.ts';
import type { Navigation } from './context.ts';
import { element, place } from './elements.ts';
import * as css from './stage.css.ts';

const TAKES_TOUCHES = 'a, button, form, iframe, input, label, select, textarea, [role=alertdialog]';

/** Clear buttons over the zones that a touch sets off. Lying on top, they get the touches that a web page would hide. */
export class TouchTargets {
  readonly #interactions = new Map<Element, Interaction>();
  #navigation: Navigation | undefined;

  constructor(private readonly canvas: HTMLElement) {
    canvas.addEventListener('click', (event) => this.#press(event), true);
  }

  /** After the zones' boxes are in the canvas, so that each cover is stacked just above its own. */
  update({ zones }: Canvas, navigation: Navigation | undefined): void {
    for (const cover of this.#interactions.keys()) cover.remove();
    this.#interactions.clear();
    this.#navigation = navigation;
    zones.forEach((zone, index) => {
      const { interaction } = zone;
      const name = interaction?.touch ? navigation?.nameOf(interaction.layout_id) : undefined;
      if (!interaction || name === undefined) return;
      const cover = this.canvas.appendChild(element('button', css.cover));
      cover.setAttribute('aria-label', name);
      place(cover, { ...zone, background: null, shadow: 0 }, index);
      this.#interactions.set(cover, interaction);
    });
  }

  /** A zone in front that has no use for a touch, such as a caption, lets it through. */
  #press({ target, clientX, clientY }: MouseEvent): void {
    if (this.#interactions.size === 0) return;
    const taker = [target as Element, ...document.elementsFromPoint(clientX, clientY)].find((one) =>
      one.closest(TAKES_TOUCHES),
    );
    const interaction = taker && this.#interactions.get(taker);
    if (interaction) this.#navigation?.open(interaction);
  }
}
