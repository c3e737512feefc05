import { CalendarDays, Pencil, Plus, Trash2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import * as css from '#features/kit/forms/entries.css.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import { useHost, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { Badge } from '#ui/badge.tsx';
import { Button, IconButton } from '#ui/button.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { muted, row, stack, strong } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import type { ListedMeeting, Room } from '../schema.ts';
import { timesIn } from '../times.ts';
import { CancelDialog, MeetingDialog } from './meeting-dialogs.tsx';

const PAGE = 30;

type OpenDialog = { to: 'save'; meeting?: ListedMeeting } | { to: 'cancel'; meeting: ListedMeeting };

/** What is to come in a room, by day. A change here is saved at once. */
export function Meetings({ room }: { room: Room }): ReactElement {
  const { language } = useHost();
  const t = useText();
  const [dialog, setDialog] = useState<OpenDialog>();
  const [limit, setLimit] = useState(PAGE);
  const path = `/room_booking/${room.id}/meetings`;
  const { data, error, retry } = useWatched<{ resources: ListedMeeting[] }>({ section: 'room_booking', path });
  const meetings = data.value?.resources;
  const times = timesIn(language.value, room.timezone, false, 'page');
  const dayOf = ({ starts_at }: ListedMeeting): string => times.date(Date.parse(starts_at));
  const shown = meetings?.slice(0, limit) ?? [];
  const close = (): void => setDialog(undefined);

  function entry(meeting: ListedMeeting): ReactElement {
    const [start, end] = [Date.parse(meeting.starts_at), Date.parse(meeting.ends_at)];
    const name = meeting.title || t(meeting.private ? 'room_booking.sign.private' : 'room_booking.sign.untitled');
    return (
      <li key={meeting.key} className={css.entry}>
        <div className={css.about}>
          <div className={row}>
            <span className={strong}>{name}</span>
            {meeting.private && meeting.title && <Badge>{t('room_booking.private')}</Badge>}
            {meeting.adjusted && <Badge>{t('room_booking.adjusted')}</Badge>}
            {meeting.clashes && <Badge type="pending">{t('room_booking.clashes')}</Badge>}
          </div>
          <p className={muted}>
            {times.span({ start, end, all_day: meeting.all_day }, t)} · {t(`room_booking.origins.${meeting.origin}`)}
          </p>
        </div>
        <IconButton
          icon={Pencil}
          label={t('room_booking.change', { name })}
          onClick={() => setDialog({ to: 'save', meeting })}
        />
        {meeting.origin !== 'calendar' && (
          <IconButton
            icon={Trash2}
            label={t('room_booking.cancel', { name })}
            onClick={() => setDialog({ to: 'cancel', meeting })}
          />
        )}
      </li>
    );
  }

  return (
    <div className={stack}>
      <div className={row}>
        <Button icon={Plus} onClick={() => setDialog({ to: 'save' })}>
          {t('room_booking.add')}
        </Button>
        <span className={muted}>{t('room_booking.times_in', { zone: room.timezone })}</span>
      </div>
      {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
      {!meetings && !error.value && <Loading label={t('common.loading')} />}
      {meetings?.length === 0 && (
        <EmptyState icon={CalendarDays} title={t('room_booking.empty')}>
          {t('room_booking.empty_text')}
        </EmptyState>
      )}
      {[...new Set(shown.map(dayOf))].map((day) => (
        <div key={day}>
          <h3 className={css.heading}>{day}</h3>
          <ul className={css.entries}>{shown.filter((meeting) => dayOf(meeting) === day).map(entry)}</ul>
        </div>
      ))}
      {meetings && meetings.length > limit && (
        <Button onClick={() => setLimit(2 * limit)}>{t('content.show_more')}</Button>
      )}
      {dialog?.to === 'save' && <MeetingDialog room={room} meeting={dialog.meeting} onClose={close} />}
      {dialog?.to === 'cancel' && <CancelDialog room={room} meeting={dialog.meeting} onClose={close} />}
    </div>
  );
}
