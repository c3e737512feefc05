import { type ReactElement, useContext, useEffect, useMemo, useState } from 'react';
import type { Scope } from '#contract/schemas/section.ts';
import { Profile, profile } from '#features/identity/index.ts';
import { useHost, useIdentity, useText } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import type { SectionDescription } from '#features/kit/sections/description.ts';
import { mayOpen } from '#features/kit/sections/pages.ts';
import { ShellContext } from '#features/kit/sections/shell-context.ts';
import { NarrowedTable } from '#features/kit/table/narrowed-table.tsx';
import type { Section } from '#features/kit/table/section.ts';
import { Alert } from '#ui/alert.tsx';
import { analytics } from '../analytics/description.ts';
import { USUAL_DAYS } from '../analytics/period.ts';
import type { Choice, ListWidget } from './choice.ts';

const TYPING_PAUSE = 300;

export function Forbidden(): ReactElement {
  return <Alert tone="info">{useText()('common.forbidden')}</Alert>;
}

function Table({ section, widget, filter, search, columns, readonly }: Choice & { section: Section }): ReactElement {
  const [scope, setScope] = useState<Scope>({ filter, search });
  useEffect(() => {
    const timer = setTimeout(() => setScope({ filter, search }), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [filter, search]);
  return (
    <NarrowedTable
      section={section}
      columns={widget === 'devices' && columns.length > 0 ? columns : undefined}
      readonly={readonly}
      scope={scope}
      onScopeChange={setScope}
    />
  );
}

export function ListPreview({ name, choice }: { name: ListWidget; choice: Choice }): ReactElement {
  const description = useHost().section?.(name) as Extract<SectionDescription, { list: unknown }>;
  const List = useMemo(
    () =>
      onDemand(async () => {
        const section = (await description.list()) as Section;
        return (props: Choice) => <Table {...props} section={section} />;
      }, description.texts),
    [description],
  );
  return mayOpen(useIdentity(), description) ? <List {...choice} /> : <Forbidden />;
}

const Analytics = onDemand(async () => (await import('../analytics/analytics.tsx')).Analytics, analytics.texts);

export function AnalyticsPreview(): ReactElement {
  if (!mayOpen(useIdentity(), analytics)) return <Forbidden />;
  return <Analytics view={{ choice: USUAL_DAYS, kind: 'media' }} onChange={() => {}} />;
}

export const ProfilePreview = onDemand(async () => Profile, profile.texts);

export function AppPreview(): ReactElement | null {
  const Shell = useContext(ShellContext);
  return Shell ? <Shell path="/" embedded /> : null;
}
