import { ChevronLeft, ChevronRight } from 'lucide';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '#contract/limits.ts';
import type { Campaign } from '#contract/schemas/campaign.ts';
import { displayTime } from '#domain/time-display.ts';
import { failureLine } from '#features/kit/host/failures.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { IconButton } from '#ui/button.tsx';
import * as css from './calendar.css.ts';
import { datesOf } from './status.tsx';

/** The days of the month that lies so many after the one of `today`. */
function monthOf(today: string, ahead: number): Date[] {
  const [year, month] = [Number(today.slice(0, 4)), Number(today.slice(5, 7)) - 1 + ahead];
  const length = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
  return Array.from({ length }, (_, index) => new Date(Date.UTC(year, month, index + 1)));
}

function Bar({ campaign, dates }: { campaign: Campaign; dates: string[] }): ReactElement {
  const t = useText();
  const { id, name, status } = campaign;
  const timing = campaign.published ?? campaign;
  // A campaign may begin before the month, and end after it.
  const from = Math.max(0, dates.indexOf(timing.start_date)) + 1;
  const to = dates.indexOf(timing.end_date) + 1 || dates.length;
  const words = `${name} · ${t(`campaigns.status.${status}`)}`;
  const label = `${words} · ${datesOf(timing)}`;
  // A short bar has its words beside it, where there is more room.
  const side = to - from >= 9 ? undefined : from + to > dates.length ? 'before' : 'after';
  const bar = `${from} / ${to + 1}`;
  const gridColumn = side ? { before: `1 / ${from}`, after: `${to + 1} / -1` }[side] : bar;
  return (
    <li className={css.line} title={label}>
      <span className={css.bars[status]} style={{ gridColumn: bar }} />
      <span className={css.place} style={{ gridColumn }} data-side={side}>
        {useHost().client.session.can('edit_campaigns') ? (
          <Link to={{ name: 'page', section: 'campaigns', id }} className={css.words} aria-label={label}>
            {words}
          </Link>
        ) : (
          <span className={css.words}>{words}</span>
        )}
      </span>
    </li>
  );
}

/** A month, with a bar for each campaign of any folder: on its published days, or else on its draft's. */
export function Calendar(): ReactElement {
  const language = useHost().language.value;
  const t = useText();
  const [ahead, setAhead] = useState(0);
  const today = displayTime(Date.now()).slice(0, 10);
  const days = monthOf(today, ahead);
  const dates = days.map((day) => day.toISOString().slice(0, 10));
  const filter = `end_date gte ${dates[0]} and start_date lte ${dates.at(-1)}`;
  const { data, error } = useWatched<{ resources: Campaign[]; total: number }>({
    section: 'campaigns',
    path: '/campaigns',
    query: { filter, sort: 'start_date', counted: 'items', limit: LIMITS.pageSize.max },
  });
  const page = data.value;
  const note = page
    ? page.total > page.resources.length && t('content.first_shown', { shown: page.resources.length })
    : (failureLine(t, error.value) ?? t('common.loading'));

  return (
    <section
      className={css.calendar}
      style={{ '--days': String(days.length) }}
      aria-label={t('campaigns.calendar.title')}
    >
      <div className={css.head}>
        <h2 className={css.month} aria-live="polite">
          {new Intl.DateTimeFormat(language, { month: 'long', year: 'numeric', timeZone: 'UTC' }).format(days[0])}
        </h2>
        <IconButton icon={ChevronLeft} label={t('campaigns.calendar.previous')} onClick={() => setAhead(ahead - 1)} />
        <IconButton icon={ChevronRight} label={t('campaigns.calendar.next')} onClick={() => setAhead(ahead + 1)} />
      </div>
      <div className={css.line} aria-hidden="true">
        {days.map((day, index) => (
          <span
            key={index}
            className={css.day}
            data-weekend={day.getUTCDay() % 6 === 0 || undefined}
            data-today={dates[index] === today || undefined}
          >
            {index + 1}
          </span>
        ))}
      </div>
      {page && page.total > 0 && (
        <ul className={css.list}>
          {page.resources.map((campaign) => (
            <Bar key={campaign.id} campaign={campaign} dates={dates} />
          ))}
        </ul>
      )}
      {(note || page?.total === 0) && <p className={css.empty}>{note || t('campaigns.calendar.empty')}</p>}
    </section>
  );
}
