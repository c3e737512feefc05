import { Plus } from 'lucide';
import { type ReactElement, useState } from 'react';
import { isPlugin } from '#contract/plugins.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Button } from '#ui/button.tsx';
import { Menu } from '#ui/menu.tsx';
import { ZONE_KINDS, type ZoneKindName } from '#zones/list.ts';
import type { Design } from './design.ts';
import * as css from './editor.css.ts';
import { newZone } from './new-zone.ts';
import { editorOf } from './zone-editors.ts';

/** These have a button. Every other kind is in the menu, so that the toolbar stays one line. */
const COMMON: string[] = ['playlist', 'media', 'text', 'shape', 'menu'];

export function AddTools({ design, focusCanvas }: { design: Design; focusCanvas(): void }): ReactElement {
  const t = useText();
  const { session } = useHost().client;
  const [anchor, setAnchor] = useState<Element>();
  const others = ZONE_KINDS.filter((kind) => !COMMON.includes(kind) && !isPlugin(kind));
  const plugins = ZONE_KINDS.filter((kind) => isPlugin(kind) && session.can(`view_${kind}`));

  function add(kind: ZoneKindName): void {
    focusCanvas();
    design.add(newZone(kind, design.layout.value));
    if (editorOf(kind).InPlace) design.startEditing();
  }

  return (
    <fieldset className={css.tools} aria-label={t('layouts.add_zone')} disabled={design.full.value}>
      {ZONE_KINDS.filter((kind) => COMMON.includes(kind)).map((kind) => (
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
      <Button
        variant="quiet"
        className={css.tool}
        icon={Plus}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        {t('canvas.more')}
      </Button>
      {anchor && (
        <Menu
          label={t('layouts.add_zone')}
          className={css.longMenu}
          anchor={anchor}
          items={[...others, ...plugins].map((kind) => ({
            label: t(editorOf(kind).name),
            icon: editorOf(kind).icon,
            separated: kind === plugins[0],
            select: () => add(kind),
          }))}
          onClose={() => setAnchor(undefined)}
        />
      )}
    </fieldset>
  );
}
