import type { ReactElement } from 'react';
import { displayTime } from '#domain/time-display.ts';
import { Badge } from '#ui/badge.tsx';
import * as css from './cells.css.ts';
import { useTable } from './table.ts';

const MOST_TAGS = 2;

export function TextCell({ text, quiet }: { text: string | null | undefined; quiet?: boolean }): ReactElement {
  return (
    <span className={quiet || !text ? css.quiet : css.text} title={text ?? undefined}>
      {text || '–'}
    </span>
  );
}

export function TimestampCell({ instant }: { instant: string | null }): ReactElement {
  return <TextCell text={instant && displayTime(instant)} quiet />;
}

export function KeyCell({ text }: { text: string | undefined }): ReactElement {
  return text ? <span className={css.key}>{text}</span> : <TextCell text="" />;
}

export function TagsCell({ item }: { item: { tags: number[] } }): ReactElement {
  const known = useTable().tagNames.value;
  const names = item.tags.flatMap((id) => known.get(id) ?? []);
  if (names.length === 0) return <TextCell text="" />;
  return (
    <span className={css.tags} title={names.join(', ')}>
      {names.slice(0, MOST_TAGS).map((name) => (
        <Badge key={name}>{name}</Badge>
      ))}
      {names.length > MOST_TAGS && <Badge>{`+${names.length - MOST_TAGS}`}</Badge>}
    </span>
  );
}
