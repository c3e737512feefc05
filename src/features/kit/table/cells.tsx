import type { ComponentType, ReactElement } from 'react';
import type { Permission } from '#contract/permissions.ts';
import type { Resource, SectionName } from '#contract/schemas/section.ts';
import { displayTime } from '#domain/time-display.ts';
import { Badge } from '#ui/badge.tsx';
import { type Destination, leadsTo, useHost } from '../host/host.ts';
import { Link } from '../host/link.tsx';
import * as css from './cells.css.ts';
import { type ActionProps, targetOf } from './section.ts';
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

/** A name that leads to its item's page, for those who may open that. */
export function LinkCell({
  to,
  permission,
  text,
}: {
  to: Destination;
  permission?: Permission;
  text: string;
}): ReactElement {
  return useTable().can(permission) ? (
    <Link to={to} className={css.nameLink} tabIndex={-1}>
      {text}
    </Link>
  ) : (
    <span className={css.name}>{text}</span>
  );
}

interface RelatedProps {
  section: SectionName;
  id: number | undefined;
  permission: Permission;
  children: ReactElement;
}

/** Leads to another section's item, where the host leads there and the user may open that. */
export function RelatedCell({ section, id, permission, children }: RelatedProps): ReactElement {
  const [host, { can }] = [useHost(), useTable()];
  const to = { name: 'page', section, id } as const;
  if (!id || !can(permission) || !leadsTo(host, to)) return children;
  return (
    <Link to={to} className={css.relatedLink} tabIndex={-1}>
      {children}
    </Link>
  );
}

interface OpeningProps<Item extends Resource> {
  item: Item;
  Dialog: ComponentType<ActionProps<Item>>;
  /** In place of the item's name. */
  text?: string;
}

/** A name that opens the dialog in which its item is edited. */
export function OpeningCell<Item extends Resource>({ item, Dialog, text }: OpeningProps<Item>): ReactElement {
  const { section, open, close } = useTable<Item>();
  return (
    <button
      type="button"
      className={css.nameLink}
      tabIndex={-1}
      onClick={() => open(<Dialog section={section} target={targetOf(item)} onClose={close} />)}
    >
      {text ?? section.label(item)}
    </button>
  );
}
