import { SECOND } from '#contract/constants.ts';
import { directionOf } from '#domain/text-direction.ts';
import type { ZoneView } from '#stage/context.ts';
import { addTextBlock, element } from '#stage/elements.ts';
import { fitText } from '#stage/fit-text.ts';
import { keepFitted } from '#stage/fitting.ts';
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
    let passes: Animation | undefined;
    let startedAt: number | undefined;

    /** Puts the text where the clock has it. The first pass begins with the text in view, and the others outside. */
    function run(): void {
      if (startedAt === undefined) return;
      const { context, place } = scene;
      const from = box.clientWidth;
      const to = sign > 0 ? -tape.offsetLeft - tape.offsetWidth : tape.offsetLeft - box.clientWidth;
      const duration = Math.max(SECOND, (SECOND * (from - to)) / zone.speed);
      const origin = context.timingOf?.(place)?.origin;
      const elapsed = origin === undefined ? performance.now() - startedAt : context.now() - origin;
      const keyframes = [from, to].map((x) => ({ transform: `translateX(${sign * x}px)` }));
      passes?.cancel();
      passes = tape.animate(keyframes, { duration, iterations: Infinity });
      const firstPassAhead = (duration * from) / Math.max(1, from - to);
      passes.startTime = ((performance.now() - elapsed - firstPassAhead) % duration) - duration;
    }

    const stopFitting = keepFitted(box, () => {
      fitText(block, zone, true);
      run();
    });

    return {
      start() {
        if (!scene.context.still) startedAt = performance.now();
        run();
      },
      update: run,
      stop() {
        stopFitting();
        passes?.cancel();
      },
    };
  },
};
