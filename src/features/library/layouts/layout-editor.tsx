import { type KeyboardEvent, type ReactElement, useId, useMemo, useRef, useState } from 'react';
import { LIMITS } from '#contract/limits.ts';
import { SHOW_LAYOUT } from '#contract/permissions.ts';
import type { Layout } from '#contract/schemas/layout.ts';
import { referencesOfLayout } from '#domain/references.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import type { Anchor } from '#ui/anchor.ts';
import { visuallyHidden } from '#ui/layout.css.ts';
import { useSize } from '#ui/use-size.ts';
import { type Editing, ItemEditor } from '../content/item-editor.tsx';
import { PlayButton } from '../content/play-button.tsx';
import { usePreviewing } from '../content/stage-view.tsx';
import { UsedIn } from '../content/usage.tsx';
import { AddTools } from './add-tools.tsx';
import { Artboard } from './artboard.tsx';
import { CanvasBar } from './canvas-bar.tsx';
import { createDesign, type Design } from './design.ts';
import { EditMenu } from './edit-menu.tsx';
import * as css from './editor.css.ts';
import { pressKey } from './keys.ts';
import { FieldWarnings, WithPreviewDevice } from './preview-as/preview-as.tsx';
import { GroupSettings, LayoutSettings, ZoneSettings } from './settings.tsx';
import { ShowButton } from './show-button.tsx';
import { useClipboard } from './use-clipboard.tsx';
import { useZoom } from './use-zoom.ts';
import { editorOf } from './zone-editors.ts';
import { ZoneList } from './zone-list.tsx';

/** Tells a screen reader what the canvas shows: which zone is selected, and where it is. */
function SelectionStatus({ design }: { design: Design }): ReactElement {
  const t = useText();
  const zone = design.selected.value?.entry;
  const [total, selected] = [design.zones.value.length, design.selection.value.length];
  return (
    <p className={visuallyHidden} aria-live="polite">
      {zone
        ? t('canvas.whereabouts', {
            ...{ x: zone.x, y: zone.y, width: zone.width, height: zone.height },
            ...{ kind: t(editorOf(zone.kind).name), place: total - design.place.value, total },
          })
        : t(selected > 0 ? 'canvas.selected' : 'layouts.zone_count', { count: selected || total })}
    </p>
  );
}

/** What came of the last action. It lies under the canvas, and so covers nothing. */
function Notices({ design }: { design: Design }): ReactElement {
  const t = useText();
  const notices = design.notices.value.length === 0 && design.full.value ? (['full'] as const) : design.notices.value;
  return (
    <p className={css.notices} aria-live="polite">
      {notices.map((notice) => t(`canvas.notices.${notice}`, { max: LIMITS.zonesPerLayout })).join(' ')}
    </p>
  );
}

function Body({ draft }: Editing<Layout>): ReactElement {
  const t = useText();
  const { session } = useHost().client;
  const design = useMemo(() => createDesign(draft, (permission) => session.can(permission)), [draft]);
  const [playing, setPlaying] = useState(false);
  const [menuAt, setMenuAt] = useState<Anchor>();
  const [desk, board] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [settings, keysId] = [useRef<HTMLElement>(null), useId()];
  const [layout, selected, count] = [design.layout.value, design.selected.value, design.selection.value.length];
  const previewing = usePreviewing(referencesOfLayout(layout));
  const focusCanvas = (): void => desk.current?.focus({ preventScroll: true });
  const clipboard = useClipboard(design, focusCanvas);
  const zoom = useZoom(design, desk, board);
  const scale = (useSize(board, 'clientWidth') ?? 0) / layout.width;

  function press(event: KeyboardEvent): void {
    if (clipboard.press(event) || !(zoom.press(event) || pressKey(design, event))) return;
    event.preventDefault();
    focusCanvas();
  }

  function openZone(): void {
    const zone = design.selected.value?.entry;
    if (zone && editorOf(zone.kind).InPlace) {
      design.startEditing();
      return;
    }
    const first = settings.current?.querySelector<HTMLElement>(
      '[data-own-settings] :is(button, input, select, textarea)',
    );
    first?.focus();
    if (first?.ariaHasPopup) first.click();
  }

  return (
    <>
      {previewing.error !== undefined && <ErrorCard error={previewing.error} onRetry={previewing.retry} />}
      <div className={css.container}>
        <div className={css.editor}>
          <div className={css.canvas}>
            <div className={css.toolbar}>
              <AddTools design={design} focusCanvas={focusCanvas} />
              <PlayButton playing={playing} onChange={setPlaying} />
            </div>
            <Artboard
              {...{ design, previewing, playing, desk, board, scale }}
              zoom={zoom.factor}
              describedBy={keysId}
              onKey={press}
              onOpen={openZone}
              onMenu={setMenuAt}
            />
            {clipboard.field}
            <CanvasBar {...{ design, zoom, scale }} onMenu={setMenuAt} />
            {menuAt && <EditMenu {...{ design, clipboard }} anchor={menuAt} onClose={() => setMenuAt(undefined)} />}
            <Notices design={design} />
            <FieldWarnings layout={layout} />
            <p id={keysId} className={css.keys}>
              {t('canvas.keys')}
            </p>
            <SelectionStatus design={design} />
          </div>
          <section ref={settings} className={css.settings} aria-label={t('layouts.settings_title')}>
            {selected && (
              <ZoneSettings
                key={selected.key}
                zone={selected.entry}
                preview={previewing.preview}
                {...{ design, focusCanvas }}
              />
            )}
            {count > 1 && <GroupSettings {...{ design, focusCanvas }} />}
            {count === 0 && <LayoutSettings design={design} />}
          </section>
          <div className={css.zones}>
            <ZoneList {...{ design, previewing }} onKey={press} />
          </div>
          <div className={css.usage}>
            <UsedIn section="layouts" id={layout.id} />
          </div>
        </div>
      </div>
    </>
  );
}

export function LayoutEditor({ id }: { id: number }): ReactElement {
  const mayShow = SHOW_LAYOUT.every(useHost().client.session.can);
  return (
    <WithPreviewDevice>
      <ItemEditor<Layout> section="layouts" id={id} Body={Body} MainAction={mayShow ? ShowButton : undefined} />
    </WithPreviewDevice>
  );
}
