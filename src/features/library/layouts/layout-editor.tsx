import { Puzzle } from 'lucide';
import { type ReactElement, useId, useMemo, useRef, useState } from 'react';
import { LIMITS } from '#contract/limits.ts';
import { isPlugin } from '#contract/plugins.ts';
import type { Layout } from '#contract/schemas/layout.ts';
import { referencesOfLayout } from '#domain/references.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Button } from '#ui/button.tsx';
import { visuallyHidden } from '#ui/layout.css.ts';
import { Menu } from '#ui/menu.tsx';
import { ZONE_KINDS, type ZoneKindName } from '#zones/list.ts';
import { type Editing, ItemEditor } from '../content/item-editor.tsx';
import { PlayButton } from '../content/play-button.tsx';
import { usePreviewing } from '../content/stage-view.tsx';
import { UsedIn } from '../content/usage.tsx';
import { Artboard } from './artboard.tsx';
import { createDesign, type Design } from './design.ts';
import * as css from './editor.css.ts';
import { newZone } from './new-zone.ts';
import { LayoutSettings, ZoneSettings } from './settings.tsx';
import { editorOf } from './zone-editors.ts';
import { ZoneList } from './zone-list.tsx';

function Tools({ design, onAdded }: { design: Design; onAdded(): void }): ReactElement {
  const t = useText();
  const { session } = useHost().client;
  const [anchor, setAnchor] = useState<Element>();
  const plugins = ZONE_KINDS.filter((kind) => isPlugin(kind) && session.can(`view_${kind}`));
  function add(kind: ZoneKindName): void {
    design.add(newZone(kind, design.layout.value));
    onAdded();
    if (editorOf(kind).InPlace) design.startEditing();
  }
  return (
    <fieldset className={css.tools} aria-label={t('layouts.add_zone')} disabled={design.full.value}>
      {ZONE_KINDS.filter((kind) => !isPlugin(kind)).map((kind) => (
        <Button
          key={kind}
          variant="quiet"
          className={css.tool}
          icon={editorOf(kind).icon}
          title={t('layouts.add_zone')}
          onClick={() => add(kind)}
        >
          {t(editorOf(kind).name)}
        </Button>
      ))}
      {plugins.length > 0 && (
        <Button
          variant="quiet"
          className={css.tool}
          icon={Puzzle}
          aria-haspopup="menu"
          onClick={({ currentTarget }) => setAnchor(currentTarget)}
        >
          {t('layouts.plugins')}
        </Button>
      )}
      {anchor && (
        <Menu
          label={t('layouts.plugins')}
          anchor={anchor}
          items={plugins.map((kind) => ({
            label: t(editorOf(kind).name),
            icon: editorOf(kind).icon,
            select: () => add(kind),
          }))}
          onClose={() => setAnchor(undefined)}
        />
      )}
    </fieldset>
  );
}

/** Tells a screen reader what the canvas shows: which zone is selected, and where it is. */
function Whereabouts({ design }: { design: Design }): ReactElement {
  const t = useText();
  const zone = design.selected.value?.entry;
  const count = design.zones.value.length;
  return (
    <p className={visuallyHidden} aria-live="polite">
      {zone
        ? t('layouts.whereabouts', {
            ...{ x: zone.x, y: zone.y, width: zone.width, height: zone.height },
            ...{ kind: t(editorOf(zone.kind).name), place: count - design.place.value, total: count },
          })
        : t('layouts.zone_count', { count })}
    </p>
  );
}

function Body({ draft }: Editing<Layout>): ReactElement {
  const t = useText();
  const design = useMemo(() => createDesign(draft), [draft]);
  const [playing, setPlaying] = useState(false);
  const [desk, settings, keysId] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null), useId()];
  const [layout, selected] = [design.layout.value, design.selected.value];
  const previewing = usePreviewing(referencesOfLayout(layout));
  const focusCanvas = (): void => desk.current?.focus();

  function openSettings(): void {
    if (selected && editorOf(selected.entry.kind).InPlace) {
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
              <Tools design={design} onAdded={focusCanvas} />
              <PlayButton playing={playing} onChange={setPlaying} />
            </div>
            <Artboard {...{ design, previewing, playing }} deskRef={desk} describedBy={keysId} onOpen={openSettings} />
            <p id={keysId} className={css.keys}>
              {design.full.value && `${t('layouts.full', { max: LIMITS.zonesPerLayout })} `}
              {t('layouts.keys')}
            </p>
            <Whereabouts design={design} />
          </div>
          <section ref={settings} className={css.settings} aria-label={t('layouts.settings_title')}>
            {selected ? (
              <ZoneSettings
                key={selected.key}
                zone={selected.entry}
                preview={previewing.preview}
                {...{ design, focusCanvas }}
              />
            ) : (
              <LayoutSettings design={design} />
            )}
          </section>
          <div className={css.zones}>
            <ZoneList {...{ design, previewing, focusCanvas }} />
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
  return <ItemEditor<Layout> section="layouts" id={id} Body={Body} />;
}
