import { type ReactElement, useMemo } from 'react';
import { ApiError } from '#client/api-error.ts';
import type { Resource } from '#contract/schemas/section.ts';
import { stack } from '#ui/layout.css.ts';
import { ErrorCard } from '../host/error-card.tsx';
import { useText } from '../host/host.ts';
import { type Narrowing, narrowed, unknownColumn } from './narrowing.ts';
import { ResourceTable, type Scoping } from './resource-table.tsx';
import type { Section } from './section.ts';

/** A section's table as a widget shows it: with no heading, and without what the host has taken away. */
export function NarrowedTable<Item extends Resource>({
  section: whole,
  columns,
  readonly,
  ...scoping
}: Scoping & Narrowing & { section: Section<Item> }): ReactElement {
  const t = useText();
  const section = useMemo(() => narrowed(whole, { columns, readonly }), [whole, columns?.join(), readonly]);
  const column = unknownColumn(whole, columns);
  if (column !== undefined)
    return <ErrorCard error={new ApiError(400, { code: 'invalid', message: t('table.unknown_column', { column }) })} />;
  return (
    <div className={stack}>
      {section.Above && <section.Above />}
      <div>
        <ResourceTable section={section} {...scoping} />
      </div>
    </div>
  );
}
