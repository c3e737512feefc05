import { type ReactElement, useMemo, useState } from 'react';
import { isPlugin } from '#contract/plugins.ts';
import type { Canvas } from '#contract/schemas/layout.ts';
import type { Change, Snapshot } from '#contract/schemas/review.ts';
import { oneZoneLayout } from '#domain/one-zone-layout.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { muted, visuallyHidden } from '#ui/layout.css.ts';
import { compare, type Difference, differs, type Pair, pairZones } from './comparison.ts';
import { markWords, type Run } from './marking.ts';
import * as css from './review.css.ts';
import { SnapshotView } from './snapshot-view.tsx';
import { type Line, linesOf } from './wording.ts';

const SHOWN_AT_ONCE = 20;
const SIDES = ['before', 'after'] as const;
const BADGES = { added: 'active', changed: 'pending', removed: 'failed' } as const;

/** What the stage draws of a difference, if anything. */
function picturesOf(difference: Difference, sides: Pair<Snapshot>): Pair<Canvas> | undefined {
  const { section, id, change, before, after } = difference;
  const both = (canvas: Canvas): Pair<Canvas> => ({ before: before && canvas, after: canvas });
  if (change === 'removed') return undefined;
  if (section === 'layouts')
    return before || id !== sides.after?.publication.layout_id || id === sides.before?.publication.layout_id
      ? difference
      : undefined;
  if (section === 'media') {
    const files = { before: before?.files, after: after?.files };
    // A first publication has all its media in its layouts' pictures already.
    return sides.before && after?.files.length && differs(files)
      ? both(oneZoneLayout({ kind: 'media', media_id: id }))
      : undefined;
  }
  if (section === 'playlists') return undefined;
  if (before?.layout_id === after?.layout_id) return undefined;
  const [old, fresh] = SIDES.map((side) =>
    sides[side]?.publication.layouts.find((layout) => layout.id === difference[side]?.layout_id),
  );
  return old || fresh ? { before: old, after: fresh } : undefined;
}

function Pictures({ difference, sides }: { difference: Difference; sides: Pair<Snapshot> }): ReactElement | null {
  const t = useText();
  const pictures = useMemo(() => picturesOf(difference, sides), [difference]);
  if (!pictures) return null;
  const zones = difference.section === 'layouts' && difference.before ? pairZones(difference).pairs : [];
  return (
    <div className={css.sides}>
      {SIDES.map((side) => {
        const [layout, snapshot] = [pictures[side], sides[side]];
        return (
          <figure key={side} className={css.figure}>
            <figcaption className={css.small}>{t(`review.${side}`)}</figcaption>
            {layout && snapshot ? (
              <SnapshotView
                undated={difference.section === 'media'}
                layout={layout}
                snapshot={snapshot}
                marked={zones.flatMap((pair) => pair[side] ?? [])}
              />
            ) : (
              <div className={css.blank}>{t('review.nothing')}</div>
            )}
          </figure>
        );
      })}
    </div>
  );
}

function LineView({ label, before, after }: Line): ReactElement {
  const t = useText();
  const [old, fresh] = useMemo(() => markWords(before ?? '', after ?? ''), [before, after]);
  if (before === undefined && after === undefined) return <p>{label}</p>;
  const side = (name: 'before' | 'after', runs: Run[], Mark: 'del' | 'ins', className: string): ReactElement => (
    <dd className={css.value}>
      <span className={visuallyHidden}>{t(`review.${name}`)}: </span>
      {runs.length === 0 && '–'}
      {runs.map(({ text, marked }, place) =>
        marked ? (
          <Mark key={place} className={className}>
            {text}
          </Mark>
        ) : (
          text
        ),
      )}
    </dd>
  );
  return (
    <dl className={css.sides}>
      <dt className={css.label}>{label}</dt>
      {side('before', old, 'del', css.removed)}
      {side('after', fresh, 'ins', css.added)}
    </dl>
  );
}

function Heading({ section, name, change, by }: Omit<Change, 'id' | 'by'> & { by?: string | null }): ReactElement {
  const t = useText();
  return (
    <div className={css.heading}>
      <span className={muted}>{t(isPlugin(section) ? `shell.pages.${section}` : `review.sections.${section}`)}</span>
      <h3 className={css.name}>{name}</h3>
      <Badge type={BADGES[change]}>{t(`review.changes.${change}`)}</Badge>
      {by && <span className={`${css.small} ${css.trailing}`}>{t('review.by', { names: by })}</span>}
    </div>
  );
}

/** The changes by name alone, for someone who may not see all of the content. */
export function ChangeList({ changes }: { changes: Change[] }): ReactElement {
  const t = useText();
  if (changes.length === 0) return <p className={muted}>{t('review.no_changes')}</p>;
  return (
    <ul className={css.list} aria-label={t('review.list')}>
      {changes.slice(0, SHOWN_AT_ONCE).map((change) => (
        <li key={`${change.section} ${change.id}`} className={css.entry}>
          <Heading {...change} />
        </li>
      ))}
      {changes.length > SHOWN_AT_ONCE && (
        <li className={css.entry}>{t('review.more', { count: changes.length - SHOWN_AT_ONCE })}</li>
      )}
    </ul>
  );
}

interface Props {
  channel: { id: number; name: string };
  /** Missing for a channel that was never published. */
  before: Snapshot | undefined;
  after: Snapshot;
  /** The server's list, where there is one. It adds who changed each item, and fonts and plugins' items. */
  changes?: Change[];
}

/** Two frozen states of a channel, side by side: all that differs, drawn and in words. */
export function ComparisonView({ channel, before, after, changes = [] }: Props): ReactElement {
  const t = useText();
  const language = useHost().language.value;
  const [most, setMost] = useState(SHOWN_AT_ONCE);
  const found = useMemo(() => compare(channel, before?.publication, after.publication), [before, after]);
  const others = changes.filter(({ section }) => section === 'fonts' || isPlugin(section));
  const sides = { before, after };
  const byOf = ({ section, id }: Difference): string | null | undefined =>
    changes.find((change) => change.section === section && change.id === id)?.by;

  if (found.length + others.length === 0) return <p className={muted}>{t('review.no_changes')}</p>;
  return (
    <ul className={css.list} aria-label={t('review.list')}>
      {found.slice(0, most).map((difference) => (
        <li key={`${difference.section} ${difference.id}`} className={css.entry}>
          <Heading {...difference} by={byOf(difference)} />
          <Pictures difference={difference} sides={sides} />
          {linesOf({ t, language, sides }, difference).map((line, place) => (
            <LineView key={place} {...line} />
          ))}
        </li>
      ))}
      {found.length > most && (
        <li className={css.entry}>
          <Button onClick={() => setMost(most + SHOWN_AT_ONCE)}>
            {t('review.more', { count: found.length - most })}
          </Button>
        </li>
      )}
      {others.map((change) => (
        <li key={`${change.section} ${change.id}`} className={css.entry}>
          <Heading {...change} />
        </li>
      ))}
    </ul>
  );
}
