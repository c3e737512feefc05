import { Image, ListVideo } from 'lucide';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { LAYOUT_SIZES } from '#contract/content.ts';
import { LIMITS } from '#contract/limits.ts';
import type { HouseStyle } from '#contract/schemas/house-style.ts';
import type { Canvas } from '#contract/schemas/layout.ts';
import type { Preview } from '#contract/schemas/publication.ts';
import type { Template } from '#contract/schemas/settings.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useIdentity, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { ChoiceGroup } from '#ui/checkbox.tsx';
import { Icon } from '#ui/icon.tsx';
import { input as unseen } from '#ui/segmented.css.ts';
import { Segmented } from '#ui/segmented.tsx';
import { NewItemDialog } from '../content/new-item-dialog.tsx';
import { StageView } from '../content/stage-view.tsx';
import { WithPreview } from '../templates/with-preview.tsx';
import { covers, inPercent, type Size } from './geometry.ts';
import { HouseStyleFields } from './house-style-fields.tsx';
import * as css from './new-layout.css.ts';
import { SideFields } from './side-fields.tsx';
import { type Shape, SizeChoice } from './size-choice.tsx';
import { STARTER_NAMES, STARTERS, type StarterName, starterLayout } from './starters/all.ts';
import { type Customer, TRADES, type Trade } from './starters/starter.ts';
import { useLogo } from './starters/use-logo.ts';

type Shown = 'all' | Trade | 'templates';

const NO_STYLE: HouseStyle = { logo_id: null, primary_colour: null, secondary_colour: null };

function startersOf(shown: Shown): StarterName[] {
  return STARTER_NAMES.filter((name) => shown === 'all' || STARTERS[name].trade === shown);
}

function StarterPicture({ layout, preview }: { layout: Canvas; preview?: Preview }): ReactElement {
  return (
    <div className={css.mount} aria-hidden="true">
      <div className={css.picture} style={{ width: `min(100cqw, ${(100 * layout.width) / layout.height}cqh)` }}>
        <StageView layout={layout} preview={preview} mode="thumbnail" />
        {layout.zones
          .filter(
            (zone) => (zone.kind === 'playlist' && !zone.playlist_id) || (zone.kind === 'media' && !zone.media_id),
          )
          .filter((zone) => !layout.zones.some((other) => other.kind === 'shape' && covers(other, zone)))
          .map((zone) => (
            <span key={`${zone.x} ${zone.y}`} className={css.vacancy} style={inPercent(zone, layout)}>
              <Icon of={zone.kind === 'media' ? Image : ListVideo} size={22} />
            </span>
          ))}
      </div>
    </div>
  );
}

function TemplatePicture({ template }: { template: Template }): ReactElement {
  return (
    <WithPreview template={template}>
      {(layout, preview) => <StarterPicture layout={layout} preview={preview} />}
    </WithPreview>
  );
}

export function NewLayoutDialog({ onClose }: { onClose(): void }): ReactElement {
  const t = useText();
  const { client, language } = useHost();
  const group = useId();
  const [shown, setShown] = useState<Shown>('all');
  const [shape, setShape] = useState<Shape>('landscape');
  const [size, setSize] = useState<Size>(LAYOUT_SIZES.landscape);
  const [chosen, setChosen] = useState<StarterName | Template>('full');
  const query = { sort: 'name', limit: LIMITS.pageSize.max };
  const { data, error, retry } = useWatched<{ resources: Template[] }>({
    section: 'templates',
    path: '/templates',
    query,
    alsoOn: ['media', 'playlists', 'fonts'],
  });
  const templates = data.value?.resources ?? [];
  const template = typeof chosen === 'string' ? undefined : (templates.find(({ id }) => id === chosen.id) ?? chosen);

  const stored = useWatched<{ resource: HouseStyle }>({ path: '/house-style', alsoOn: ['media'] });
  // Only what is changed here is saved, so that a colleague's change to the rest stays.
  const [changes, setChanges] = useState<Partial<HouseStyle>>({});
  const style = { ...NO_STYLE, ...stored.data.value?.resource, ...changes };
  const { logo, preview } = useLogo(style.logo_id);
  const customer: Customer = {
    ...style,
    logo,
    company: useIdentity().account.company_name,
    language: language.value,
    t,
  };

  async function rememberStyle(): Promise<void> {
    if (Object.keys(changes).length === 0 || !client.session.can('manage_templates')) return;
    await client.call('/house-style', { method: 'PUT', body: changes });
    await stored.retry();
  }

  /** What is chosen stays in view. */
  function show(next: Shown): void {
    setShown(next);
    const offered = [...startersOf(next), ...(next === 'all' || next === 'templates' ? templates : [])];
    if (!offered.includes(template ?? chosen)) setChosen(offered[0] ?? chosen);
  }

  function choose(next: Shape): void {
    setShape(next);
    if (next !== 'custom') setSize(LAYOUT_SIZES[next]);
  }

  function option(value: StarterName | Template, name: string, picture: ReactNode): ReactElement {
    return (
      <label key={typeof value === 'string' ? value : value.id} className={css.starter}>
        {picture}
        <span className={css.name}>{name}</span>
        <input
          type="radio"
          className={unseen}
          name={group}
          checked={value === (template ?? chosen)}
          onChange={() => setChosen(value)}
        />
      </label>
    );
  }

  const fields = (): object => (template ? {} : starterLayout(chosen as StarterName, size, customer));
  const filters: Shown[] = ['all', ...TRADES, ...(templates.length > 0 ? ['templates' as const] : [])];
  const failed = [stored, { error, retry }].find(({ error }) => error.value !== undefined);
  return (
    <NewItemDialog
      section="layouts"
      width="wide"
      path={template && `/templates/${template.id}/layouts`}
      fields={fields}
      prepare={rememberStyle}
      onClose={onClose}
    >
      <HouseStyleFields style={style} onChange={(change) => setChanges((before) => ({ ...before, ...change }))} />
      {failed && <ErrorCard error={failed.error.value} onRetry={failed.retry} />}
      <div className={css.choices}>
        <div className={css.size}>
          <SizeChoice offered={['landscape', 'portrait', 'custom']} value={shape} onPress={choose} />
          {shape === 'custom' && (
            <div className={css.sides}>
              <SideFields size={size} onChange={(change) => setSize({ ...size, ...change })} />
            </div>
          )}
        </div>
        <Segmented
          label={t('starters.trade')}
          options={filters.map((value) => ({ value, label: t(`starters.trades.${value}`) }))}
          value={shown}
          onPress={show}
        />
      </div>
      {shown !== 'templates' && (
        <ChoiceGroup label={t('layouts.start_with')}>
          <div className={css.starters} data-upright={String(size.height > size.width)}>
            {startersOf(shown).map((name) =>
              option(
                name,
                t(`starters.${name}.name`),
                <StarterPicture layout={starterLayout(name, size, customer)} preview={preview} />,
              ),
            )}
          </div>
        </ChoiceGroup>
      )}
      {templates.length > 0 && (shown === 'all' || shown === 'templates') && (
        <ChoiceGroup label={t('layouts.or_template')}>
          <div className={css.starters}>
            {templates.map((one) => option(one, one.name, <TemplatePicture template={one} />))}
          </div>
        </ChoiceGroup>
      )}
    </NewItemDialog>
  );
}
