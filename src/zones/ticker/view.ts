import { SECOND } from '#contract/constants.ts';
import { directionOf } from '#domain/text-direction.ts';
import type { ZoneView } from '#stage/context.ts';
import { addTextBlock, element } from '#stage/elements.ts';
import * as css from '#stage/stage.css.ts';

export const view: ZoneView<'ticker'> = {
  mount(box, zone, scene) {
    const block = Object.assign(addTextBlock(box, zone), { dir: directionOf(zone.text) });
    const tape = block.appendChild(element('div', css.tape));
    for (const message of zone.text.split('\n').filter((line) => line.trim())) {
      if (tape.firstChild) tape.append('   •   ');
      tape.appendChild(document.createElement('bdi')).textContent = message;
    }
    /** Text that is read from the right moves as the mirror image. */
    const sign = block.dir === 'rtl' ? -1 : 1;
    let pass: Animation | undefined;

    /** The first pass begins with the text in view. Each is measured anew, as the box may have changed. */
    function run(from: number): void {
      const to = sign > 0 ? -tape.offsetLeft - tape.offsetWidth : tape.offsetLeft - box.clientWidth;
      const keyframes = [from, to].map((x) => ({ transform: `translateX(${sign * x}px)` }));
      pass = tape.animate(keyframes, Math.max(SECOND, (SECOND * (from - to)) / zone.speed));
      pass.onfinish = () => run(box.clientWidth);
    }

    return { start: () => void (scene.context.still || run(0)), stop: () => pass?.cancel() };
  },
};
