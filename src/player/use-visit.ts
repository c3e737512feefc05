import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { SECOND } from '#contract/constants.ts';
import type { Interaction } from '#contract/schemas/zone-parts.ts';
import { interactionForKey } from '#domain/interactions.ts';
import type { PublishedLayout } from '#domain/play-lengths.ts';
import { hasNothingToPlay } from '#domain/playback.ts';
import type { Navigation } from '#stage/context.ts';
import { focusedFrame, watchUserActivity } from '#stage/user-activity.ts';
import { reloadIfSafe } from './browser.ts';
import type { Showing } from './showing.ts';
import { Visit } from './visit.ts';

const TAKES_KEYS = 'form, input, select, textarea, [role=alertdialog]';
/** Someone who typed into a web page this recently may only be thinking. */
const FRAME_KEEPS_KEYS = 30 * SECOND;
/** Longer than the stored page takes to stand in for the server's. */
const RELOAD_AGAIN = 15 * SECOND;

/** Takes the keyboard back from a web page that nobody is using, where it would swallow every key. */
function reclaimKeyboard(): () => void {
  let lastUse = -Infinity;
  const unwatch = watchUserActivity(document, (event) => {
    if (!event) lastUse = performance.now();
  });
  const timer = setInterval(() => {
    if (performance.now() - lastUse > FRAME_KEEPS_KEYS) focusedFrame(document)?.blur();
  }, SECOND);
  return () => {
    unwatch();
    clearInterval(timer);
  };
}

/** A layout that was open before the page was loaded anew is open again. */
function resumedVisit(): Visit {
  const visit = new Visit();
  if (history.state) visit.open(history.state as Interaction);
  history.replaceState(null, '');
  return visit;
}

/** It keeps trying for as long as this page lives, and never takes a form from someone who is filling it in. */
function reloadAfter(visit: Visit, pause = 0): void {
  setTimeout(async () => {
    if (!visit.isHeld()) await reloadIfSafe(visit.opened.peek() ?? null);
    reloadAfter(visit, RELOAD_AGAIN);
  }, pause);
}

interface Visited {
  showing: Showing;
  layout: PublishedLayout;
  /** Undefined while a takeover or a campaign has the screen. */
  navigation: Navigation | undefined;
}

/** What to draw: what is due, or a layout that a touch or a key has opened. A campaign does not interrupt a visitor. */
export function useVisit(due: Showing): Visited {
  const [visit] = useState(resumedVisit);
  const showing = due.interrupted ?? due;
  const { layout: scheduled, publication, filter, takeover } = showing;
  const isChannel = !takeover && !showing.turn;
  const wasInUse = useMemo(() => visit.isInUse(), [due.turn?.start]);

  /** One that has been deleted, or has nothing to play, is not opened. */
  function target(id: number | undefined): PublishedLayout | undefined {
    const found = isChannel && publication.layouts.find((one) => one.id === id);
    return found && !hasNothingToPlay(found, publication, filter.allows, filter.inHours) ? found : undefined;
  }
  const layout = target(visit.opened.value?.layout_id) ?? scheduled;

  const navigation = useMemo(
    (): Navigation => ({
      opened: layout !== scheduled,
      nameOf: (id) => target(id)?.name,
      open: (interaction) => (interaction.layout_id === scheduled.id ? visit.end() : visit.open(interaction)),
      hold: () => visit.hold(),
      reloadPage: () => reloadAfter(visit),
    }),
    [showing, layout],
  );

  // What the channel schedules next, such as an urgent notice, does not wait for a visitor.
  useLayoutEffect(() => () => visit.end(), [scheduled.id, takeover?.id]);
  useEffect(() => watchUserActivity(document, () => visit.noteActivity()), []);

  const keyed = layout.zones.filter(({ interaction }) => interaction?.key && target(interaction.layout_id));
  useEffect(() => (keyed.length > 0 ? reclaimKeyboard() : undefined), [keyed.length > 0]);
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const interaction = !(event.target as Element).closest(TAKES_KEYS) && interactionForKey(keyed, event.key);
      if (!interaction) return;
      event.preventDefault();
      navigation.open(interaction);
    }
    addEventListener('keydown', press, true);
    return () => removeEventListener('keydown', press, true);
  }, [navigation]);

  if (due.interrupted && !wasInUse && !navigation.opened)
    return { showing: due, layout: due.layout, navigation: undefined };
  return { showing, layout, navigation: isChannel ? navigation : undefined };
}
