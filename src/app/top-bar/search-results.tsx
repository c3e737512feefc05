import { ArrowUpRight, BookOpen, Building2, type IconNode, SearchX, User } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { HelpResult, SearchReply } from '#contract/schemas/search.ts';
import { SEARCHED_SECTIONS, type SearchCategory, type SearchedSection } from '#contract/search.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { type Destination, leadsTo, useHost, useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { useSectionIcon } from '#features/kit/sections/icons.ts';
import { withQuery } from '#features/kit/sections/paths.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { Icon } from '#ui/icon.tsx';
import { Loading } from '#ui/spinner.tsx';
import { sectionPath } from '../pages.ts';
import { CategoryTabs, type Tab } from './category-tabs.tsx';
import * as css from './panels.css.ts';

/** For the sections that have none in the sidebar. */
const ICONS: Partial<Record<SearchedSection, IconNode>> = {
  users: User,
  childAccounts: Building2,
};
/** Of each section, while all are shown together. */
const MOST_TOGETHER = 5;

interface Props {
  search: string;
  onLeave(): void;
}

function HelpEntry({ title, body, url }: HelpResult): ReactElement {
  return url ? (
    <a href={url} target="_blank" rel="noreferrer" className={css.result}>
      <Icon of={ArrowUpRight} className={css.resultIcon} />
      <span className={css.resultName}>{title}</span>
    </a>
  ) : (
    <details>
      <summary className={css.result}>
        <Icon of={BookOpen} className={css.resultIcon} />
        <span className={css.topicName}>{title}</span>
      </summary>
      {body?.split('\n').map((paragraph) => (
        <p key={paragraph} className={css.paragraph}>
          {paragraph}
        </p>
      ))}
    </details>
  );
}

function SectionEntries({
  section,
  reply,
  most,
  search,
  onLeave,
}: Props & { section: SearchedSection; reply: SearchReply; most?: number }): ReactElement {
  const iconOf = useSectionIcon();
  const t = useText();
  const editable = useHost().client.session.can(section === 'childAccounts' ? 'manage_accounts' : `edit_${section}`);
  const found = reply.results[section] ?? [];
  const shown = found.slice(0, most);
  const list = (text: string): Destination => ({
    name: 'path',
    path: withQuery(sectionPath(section), { search: text }),
  });
  return (
    <>
      {shown.map(({ id, name }) => (
        // Whoever may not open the editor is led to the item's row.
        <Link
          key={id}
          to={editable ? { name: 'page', section, id } : list(name)}
          className={css.result}
          onFollow={onLeave}
        >
          <Icon of={ICONS[section] ?? iconOf(section)} className={css.resultIcon} />
          <span className={css.resultName}>{name}</span>
        </Link>
      ))}
      {(shown.length < found.length || reply.more.includes(section)) && (
        <Link to={list(search)} className={css.more} onFollow={onLeave}>
          {t('bar.all_matches')}
        </Link>
      )}
    </>
  );
}

export function SearchResults({ search, onLeave }: Props): ReactElement {
  const host = useHost();
  const t = useText();
  const [tab, setTab] = useState<Tab>('all');
  const { data, error, retry } = useWatched<SearchReply>({
    path: '/search',
    query: { search },
    alsoOn: SEARCHED_SECTIONS,
  });
  const reply = data.value;
  if (!reply) {
    return (
      <div className={css.centred}>
        {error.value ? <ErrorCard error={error.value} onRetry={retry} /> : <Loading label={t('common.loading')} />}
      </div>
    );
  }

  const found: SearchCategory[] = SEARCHED_SECTIONS.filter(
    (section) => reply.results[section] && leadsTo(host, { name: 'page', section }),
  );
  if (reply.help.length > 0) found.push('help');
  const shown = found.filter((category) => tab === 'all' || tab === category);
  // The open tab stays when its last match goes.
  const tabs = [...new Set<Tab>(['all', ...found, tab])];
  return (
    <>
      {tabs.length > 1 && <CategoryTabs tabs={tabs} value={tab} onChange={setTab} />}
      {shown.length === 0 ? (
        <div className={css.centred} role="status">
          <EmptyState
            icon={SearchX}
            title={t(found.length === 0 ? 'common.no_results_found' : 'bar.no_category_results')}
          >
            {t('bar.try_other_words')}
          </EmptyState>
        </div>
      ) : (
        <div key={tab} role="tabpanel" aria-label={t(`bar.categories.${tab}`)} className={css.scroller}>
          {shown.map((category) => (
            <div key={category} className={css.group}>
              {tab === 'all' && <h2 className={css.groupName}>{t(`bar.categories.${category}`)}</h2>}
              {category === 'help' ? (
                reply.help.map((entry) => <HelpEntry key={entry.url ?? entry.title} {...entry} />)
              ) : (
                <SectionEntries
                  section={category}
                  most={tab === 'all' ? MOST_TOGETHER : undefined}
                  {...{ reply, search, onLeave }}
                />
              )}
            </div>
          ))}
        </div>
      )}
    </>
  );
}
