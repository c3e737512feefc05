import { ListVideo } from 'lucide';
import { type ReactElement, useId, useState } from 'react';
import { LAYOUT_SIZES } from '#contract/content.ts';
import type { Canvas } from '#contract/schemas/layout.ts';
import { ChoiceGroup } from '#ui/checkbox.tsx';
import { Icon } from '#ui/icon.tsx';
import { input as unseen } from '#ui/segmented.css.ts';
import { NewItemDialog } from '../content/new-item-dialog.tsx';
import { StageView } from '../content/stage-view.tsx';
import { useText } from '../host/host.ts';
import { SideFields } from './fields.tsx';
import { inPercent, type Size } from './geometry.ts';
import * as css from './new-layout.css.ts';
import { type Shape, SizeChoice } from './size-choice.tsx';
import { STARTER_NAMES, type StarterName, starterLayout } from './starters.ts';

function StarterPicture({ layout }: { layout: Canvas }): ReactElement {
  return (
    <div className={css.mount} aria-hidden="true">
      <div className={css.picture} style={{ width: `min(100cqw, ${(100 * layout.width) / layout.height}cqh)` }}>
        <StageView layout={layout} preview={undefined} mode="thumbnail" />
        {layout.zones
          .filter(({ kind }) => kind === 'playlist')
          .map((zone) => (
            <span key={`${zone.x} ${zone.y}`} className={css.vacancy} style={inPercent(zone, layout)}>
              <Icon of={ListVideo} size={22} />
            </span>
          ))}
      </div>
    </div>
  );
}

export function NewLayoutDialog({ onClose }: { onClose(): void }): ReactElement {
  const t = useText();
  const group = useId();
  const [shape, setShape] = useState<Shape>('landscape');
  const [size, setSize] = useState<Size>(LAYOUT_SIZES.landscape);
  const [chosen, setChosen] = useState<StarterName>('full');

  function choose(next: Shape): void {
    setShape(next);
    if (next !== 'custom') setSize(LAYOUT_SIZES[next]);
  }

  return (
    <NewItemDialog width="medium" fields={() => starterLayout(chosen, size, t)} onClose={onClose}>
      <div className={css.size}>
        <SizeChoice offered={['landscape', 'portrait', 'custom']} value={shape} onPress={choose} />
        {shape === 'custom' && (
          <div className={css.sides}>
            <SideFields size={size} onChange={(change) => setSize({ ...size, ...change })} />
          </div>
        )}
      </div>
      <ChoiceGroup label={t('layouts.start_with')}>
        <div className={css.starters}>
          {STARTER_NAMES.map((name) => (
            <label key={name} className={css.starter}>
              <StarterPicture layout={starterLayout(name, size, t)} />
              <span className={css.name}>{t(`layouts.starters.${name}`)}</span>
              <input
                type="radio"
                className={unseen}
                name={group}
                checked={name === chosen}
                onChange={() => setChosen(name)}
              />
            </label>
          ))}
        </div>
      </ChoiceGroup>
    </NewItemDialog>
  );
}
