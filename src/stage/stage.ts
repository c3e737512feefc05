import { SECOND } from '#contract/constants.ts';
import type { Canvas, Zone } from '#contract/schemas/layout.ts';
import { fillWith } from '#domain/device-fields.ts';
import { contentUsedBy, referencesOfLayout } from '#domain/references.ts';
import { filledZone } from '#domain/zones.ts';
import type { Scene, StageContext, ZoneHandle } from './context.ts';
import { element, place, withTimeout } from './elements.ts';
import { withFont } from './fonts.ts';
import * as css from './stage.css.ts';
import { TapGuard } from './tap-guard.ts';
import { TouchTargets } from './touch-targets.ts';
import { mountZone } from './zone-views.ts';

/** A slow zone does not hold up the others for longer. There is less hurry while another layout plays. */
const READY_WITHIN = { waiting: 3 * SECOND, playing: 10 * SECOND };

interface Mounted {
  signature: string;
  box: HTMLElement;
  scene: Scene;
  handle: ZoneHandle;
}

/** The same for zones that would show the same, wherever they are. */
function signatureOf(zone: Zone, { content, device }: StageContext): string {
  const {
    x: _x,
    y: _y,
    width: _width,
    height: _height,
    background: _background,
    radius: _radius,
    opacity: _opacity,
    shadow: _shadow,
    rotation: _rotation,
    locked: _locked,
    interaction: _interaction,
    ...settings
  } = zone;
  const references = referencesOfLayout({ zones: [zone] });
  const { playlists, media } = contentUsedBy(references, content);
  const fonts = content.fonts?.filter(({ id }) => references.fonts?.includes(id)) ?? [];
  const fill = fillWith(device?.values);
  const filledMedia = media.map((item) => ({ ...item, url: item.url && fill(item.url, 'address') }));
  const used = [...fonts, ...playlists, ...filledMedia];
  // A new name changes nothing that is seen.
  return JSON.stringify([settings, used.map((item) => ({ ...item, name: '' }))]);
}

function unmount({ box, handle }: Mounted): void {
  handle.stop?.();
  box.remove();
}

/** Draws layouts, as large as fits into a container that has a size and is positioned. */
export class Stage {
  readonly #frame = element('div', css.frame);
  readonly #canvas = this.#frame.appendChild(element('div', css.canvas));
  /** Before the covers, so that it hears a tap first. */
  readonly #guard = new TapGuard(this.#canvas);
  readonly #touchTargets = new TouchTargets(this.#canvas);
  readonly #resizes = new ResizeObserver(() => this.#fit());
  #layout: Canvas | undefined;
  #shown: Mounted[] = [];
  #preparing: Mounted[] = [];
  #prepared = false;
  #requests = 0;

  constructor(container: HTMLElement) {
    container.append(this.#frame);
    this.#resizes.observe(this.#frame);
  }

  /**
   * Changes to a layout all at once, when it is ready. Until then the last one plays on. A zone that both have keeps
   * its place in what it plays, so this is also how to hand over a changed context. False if a later call overtook it.
   */
  async show(layout: Canvas, context: StageContext): Promise<boolean> {
    const request = ++this.#requests;
    const next = this.#mountZones(layout, context);
    const fresh = this.#preparing;

    // In an editor, a zone follows the pointer whatever else is still loading.
    if (context.still) for (const [index, { box }] of next.entries()) place(box, layout.zones[index] as Zone, index);
    const timeout = READY_WITHIN[this.#layout && !context.still ? 'playing' : 'waiting'];
    const waited = this.#prepared;
    this.#prepared = false;
    if (fresh.length > 0 && !waited) await this.#untilReady(timeout);
    if (request !== this.#requests) return false;

    for (const old of this.#shown) if (!next.includes(old)) unmount(old);
    if (context.screen && layout !== this.#layout) this.#guard.appeared(this.#canvas);
    [this.#shown, this.#preparing, this.#layout] = [next, [], layout];
    this.#fit();
    next.forEach((mounted, index) => {
      place(mounted.box, layout.zones[index] as Zone, index);
      mounted.box.classList.remove(css.waiting);
      Object.assign(mounted.scene, { context, place: index });
      mounted.handle.update?.();
    });
    this.#touchTargets.update(layout, context.navigation);
    for (const { handle } of fresh) handle.start?.();
    return true;
  }

  /** Loads the first layout unseen and starts nothing, so that `show` then takes no time. */
  async prepare(layout: Canvas, context: StageContext): Promise<void> {
    this.#mountZones(layout, context);
    await this.#untilReady(READY_WITHIN.waiting);
    this.#prepared = true;
  }

  halt(): void {
    for (const { handle } of this.#shown) handle.halt?.();
  }

  destroy(): void {
    this.#requests++;
    for (const mounted of [...this.#shown.splice(0), ...this.#preparing.splice(0)]) unmount(mounted);
    this.#guard.stop();
    this.#resizes.disconnect();
    this.#frame.remove();
  }

  /** Gives the layout's zones, of which those that are not shown yet are now being prepared. */
  #mountZones(layout: Canvas, context: StageContext): Mounted[] {
    const spare = [...this.#shown, ...this.#preparing];
    const fill = fillWith(context.device?.values);
    const next = layout.zones.map((typed, index) => {
      const zone = filledZone(typed, fill);
      const signature = signatureOf(zone, context);
      const same = spare.findIndex((mounted) => mounted.signature === signature);
      return same < 0 ? this.#mount(zone, signature, context, index) : (spare.splice(same, 1)[0] as Mounted);
    });
    for (const dropped of this.#preparing) if (!next.includes(dropped)) unmount(dropped);
    this.#preparing = next.filter((mounted) => !this.#shown.includes(mounted));
    return next;
  }

  #untilReady(timeout: number): Promise<unknown> {
    return withTimeout(Promise.all(this.#preparing.map(({ handle }) => handle.ready)), timeout, []);
  }

  #mount(zone: Zone, signature: string, context: StageContext, index: number): Mounted {
    const scene: Scene = { context, place: index, createStage: (container) => new Stage(container) };
    const box = this.#canvas.appendChild(element('div', `${css.zone} ${css.waiting}`));
    place(box, zone, scene.place);
    if (scene.context.screen) this.#guard.watch(box);
    return { signature, box, scene, handle: withFont(box, zone, scene, () => mountZone(box, zone, scene)) };
  }

  #fit(): void {
    if (!this.#layout) return;
    const { width, height, background } = this.#layout;
    const scale = Math.min(this.#frame.clientWidth / width, this.#frame.clientHeight / height);
    this.#frame.style.background = background;
    Object.assign(this.#canvas.style, {
      width: `${width}px`,
      height: `${height}px`,
      transform: `translate(-50%, -50%) scale(${scale})`,
    });
  }
}
