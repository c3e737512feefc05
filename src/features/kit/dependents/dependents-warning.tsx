import type { ReactElement } from 'react';
import { type DependentKind, FILED_SECTIONS } from '#contract/content.ts';
import { isPlugin } from '#contract/plugins.ts';
import type { Usage } from '#contract/schemas/filed.ts';
import type { SectionName, Targeting } from '#contract/schemas/section.ts';
import type { TextKey } from '#contract/texts.ts';
import { Alert } from '#ui/alert.tsx';
import { muted } from '#ui/layout.css.ts';
import { failureLine } from '../host/failures.ts';
import { useText } from '../host/host.ts';
import { useWatched } from '../host/use-watched.ts';
import * as css from './dependents.css.ts';

const MOST_NAMED = 10;
const WITH_OWN_EFFECT = [
  'channels',
  'devices',
  'fonts',
  'accountTags',
  'users',
  'roles',
  'groups',
  'services',
] as const;

/** What deleting an item of a section does to one kind of its dependents. Undefined where the dialog says so itself. */
function effectOn(kind: DependentKind, of: SectionName): TextKey | undefined {
  if (kind === 'lists' || kind === 'groups' || kind === 'templates' || kind === 'defaults' || kind === 'houseStyle')
    return `dependents.effects.on_${kind}`;
  if (kind === 'campaigns' && of !== 'groups')
    return `dependents.effects.${['devices', 'channels', 'accountTags'].includes(of) ? 'on' : 'in'}_campaigns`;
  if (of === 'users') return kind === 'alerts' ? 'dependents.effects.users' : undefined;
  if (isPlugin(of) && kind === 'devices') return 'dependents.effects.on_holders';
  return `dependents.effects.${WITH_OWN_EFFECT.find((name) => name === of) ?? 'content'}`;
}

/** The one way to show what depends on the items that are about to be deleted. */
export function Dependents({
  of,
  usage,
  error,
}: {
  of: SectionName;
  usage?: Usage;
  error: unknown;
}): ReactElement | null {
  const t = useText();
  if (error)
    return (
      <Alert tone="error" title={t('dependents.unknown')}>
        {failureLine(t, error)}
      </Alert>
    );
  if (!usage) return <p className={muted}>{t('dependents.checking')}</p>;
  const kinds = Object.entries(usage.counts) as [DependentKind, number][];
  if (kinds.length === 0 && !usage.hidden) return null;

  function namesOf(kind: DependentKind, count: number): string {
    const names =
      usage?.resources
        .filter(({ section }) => section === kind)
        .slice(0, MOST_NAMED)
        .map(({ name }) => name) ?? [];
    return count > MOST_NAMED
      ? t('dependents.and_more', { names: names.join(', '), number: count - MOST_NAMED })
      : names.join(', ');
  }
  const effects = new Set(kinds.flatMap(([kind]) => effectOn(kind, of) ?? []));
  return (
    <Alert tone="warning" title={t('dependents.title')}>
      <span className={css.kinds}>
        {kinds.map(([kind, count]) => (
          <span key={kind}>
            <span className={css.kind}>{t(`dependents.kinds.${kind}`)}</span>
            {namesOf(kind, count) && `: ${namesOf(kind, count)}`}
          </span>
        ))}
        {usage.hidden && <span>{t('dependents.hidden')}</span>}
      </span>
      {[...effects].map((effect) => t(effect)).join(' ')}
    </Alert>
  );
}

export function DependentsWarning({ of, request }: { of: SectionName; request: Targeting }): ReactElement {
  const { data, error } = useWatched<Usage>({ path: `/${of}/usage`, body: request, alsoOn: FILED_SECTIONS });
  return <Dependents of={of} usage={data.value} error={data.value ? undefined : error.value} />;
}
