import { LIMITS } from '#contract/limits.ts';
import type { Framing } from '#contract/schemas/zone-parts.ts';
import type { PublishedLayout } from '#domain/play-lengths.ts';
import type { Slide } from '#domain/playback.ts';
import { mix } from '#domain/shuffle.ts';
import type { Scene, StageContext } from '../context.ts';
import { element } from '../elements.ts';
import * as css from '../stage.css.ts';
import type { Picture } from './picture.ts';
import type { ZoneClock } from './zone-clock.ts';

type LayoutSlide = Slide & { layout: PublishedLayout };

/** A number of its own for a zone within a zone, since plays that begin together are told apart by it. */
function zoneWithin(outer: number, inner: number): number {
  return (outer + LIMITS.zonesPerLayout * (inner + 1)) % 2 ** 31;
}

/** The layout as the content now has it, and what its zones get. They start at their beginning with the slide. */
function staging(slide: LayoutSlide, muted: boolean, scene: Scene, clock: ZoneClock): [PublishedLayout, StageContext] {
  const { context, place } = scene;
  const { campaign, start, end } = slide;
  const content = campaign?.publication ?? context.content;
  const layout = content.layouts.find(({ id }) => id === slide.layout.id) ?? slide.layout;
  const [origin, seed] = [clock.origin(), mix(clock.seed(), start)];
  const timing = origin === undefined ? undefined : { origin: origin + start, until: origin + end };
  const inner: StageContext = {
    ...context,
    // Without itself, so that a circle ends.
    content: { ...content, sources: context.content.sources, layouts: content.layouts.filter((one) => one !== layout) },
    // While it loads ahead, its zones get ready for its first moment.
    now: () => Math.max(context.now(), timing?.origin ?? -Infinity),
    timingOf: (zone) => timing && { ...timing, seed: seed + zone },
    rotationsOf: undefined,
    volume: muted ? 0 : context.volume,
    // A touch opens only the channel's layouts, whose ids a campaign's do not mean.
    navigation: campaign ? undefined : context.navigation,
    onPlayed: (play) =>
      context.onPlayed?.({
        layout_id: layout.id,
        layout_name: layout.name,
        ...(campaign && { campaign_id: campaign.id }),
        ...play,
        zone: zoneWithin(place, play.zone),
      }),
  };
  return [layout, inner];
}

/** A layout as a playlist's item, on a stage of its own within the zone. Once paused, it does not go on. */
export function layoutPicture(first: LayoutSlide, { muted }: Framing, scene: Scene, clock: ZoneClock): Picture {
  const holder = element('div', css.layer);
  const stage = scene.createStage(holder);
  let slide = first;
  let ended = false;
  const draw = (): void => void (ended || stage.show(...staging(slide, muted, scene, clock)));
  function release(): void {
    ended = true;
    stage.destroy();
  }

  return {
    element: holder,
    loaded: stage.prepare(...staging(slide, muted, scene, clock)).then(() => undefined),
    show(next) {
      if (next?.layout) slide = next;
      draw();
    },
    update: draw,
    pause() {
      ended = true;
      stage.halt();
    },
    hide: release,
    release,
  };
}
