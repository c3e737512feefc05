import { type ReactElement, useState } from 'react';
import { storeOf } from '#client/data/store.ts';
import { HOUR } from '#contract/constants.ts';
import { wallClock } from '#domain/wall-clock.ts';
import { FormCheckbox } from '#features/kit/forms/choices.tsx';
import { FormField } from '#features/kit/forms/form.tsx';
import { FormDialog } from '#features/kit/forms/form-dialog.tsx';
import { useEdits } from '#features/kit/forms/use-edits.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';
import { muted } from '#ui/layout.css.ts';
import type { ListedMeeting, Room } from '../schema.ts';
import { timesIn } from '../times.ts';

interface Props<Given> {
  room: Room;
  meeting: Given;
  onClose(): void;
}

type Agenda = { resources: ListedMeeting[] } | undefined;
type Values = Pick<ListedMeeting, 'title' | 'private' | 'starts_at' | 'ends_at'>;

/** Books a room, or changes a meeting. Times are typed as the room's clock shows them. */
export function MeetingDialog({ room, meeting: listed, onClose }: Props<ListedMeeting | undefined>): ReactElement {
  // As the fields began. Only what differs from that is sent, so that others' changes stay.
  const [meeting] = useState(listed);
  const { client } = useHost();
  const t = useText();
  const clock = wallClock(room.timezone);
  const nextHour = Math.ceil(clock.readingAt(Date.now()) / HOUR) * HOUR;
  const fed = meeting?.origin === 'calendar';

  const path = `/room_booking/${room.id}/meetings`;

  function valuesOf(reply: Agenda): Values {
    const saved = reply?.resources.find(({ key }) => key === meeting?.key) ?? meeting;
    const typed = (field: 'starts_at' | 'ends_at', suggested: number): string =>
      new Date(saved ? clock.readingAt(Date.parse(saved[field])) : suggested).toISOString().slice(0, 16);
    return {
      title: saved?.title ?? '',
      private: saved?.private ?? false,
      starts_at: typed('starts_at', nextHour),
      ends_at: typed('ends_at', nextHour + HOUR),
    };
  }

  async function send({ starts_at, ends_at, ...values }: Partial<Values>): Promise<void> {
    const instantOf = (typed?: string): string | undefined =>
      typed && new Date(clock.instantOf(Date.parse(`${typed}Z`))).toISOString();
    const body = { ...values, starts_at: instantOf(starts_at), ends_at: instantOf(ends_at) };
    await (meeting ? client.call(`${path}/${meeting.key}`, { method: 'PUT', body }) : client.post(path, body));
    storeOf(client).refresh('room_booking');
  }
  const edits = useEdits(useWatched<Agenda>({ section: 'room_booking', path }), valuesOf, send);
  const save = (): Promise<void> => (meeting ? edits.save() : send(edits.value.value));

  const timeField = (field: 'starts_at' | 'ends_at'): ReactElement => (
    <FormField label={t(`room_booking.${field}`)} name={field} type="datetime-local" max="9999-01-01T00:00" required />
  );
  return (
    <FormDialog
      title={t(meeting ? 'room_booking.meeting' : 'room_booking.add')}
      edits={edits}
      onSubmit={save}
      onClose={onClose}
    >
      {fed ? (
        <p className={muted}>{t('room_booking.fed_text')}</p>
      ) : (
        <>
          <FormField label={t('room_booking.title')} name="title" autoComplete="off" autoFocus />
          {timeField('starts_at')}
        </>
      )}
      {timeField('ends_at')}
      {!fed && <FormCheckbox name="private">{t('room_booking.private_choice')}</FormCheckbox>}
    </FormDialog>
  );
}

export function CancelDialog({ room, meeting, onClose }: Props<ListedMeeting>): ReactElement {
  const { client, language } = useHost();
  const t = useText();
  const times = timesIn(language.value, room.timezone, false, 'page');
  const start = Date.parse(meeting.starts_at);

  async function cancel(): Promise<void> {
    await client.call(`/room_booking/${room.id}/meetings/${meeting.key}`, { method: 'DELETE' });
    storeOf(client).refresh('room_booking');
  }
  return (
    <FormDialog
      title={t('room_booking.cancel', { name: meeting.title || t('room_booking.sign.untitled') })}
      submitLabel={t('room_booking.cancel_submit')}
      destructive
      onSubmit={cancel}
      onClose={onClose}
    >
      <p>{t('room_booking.cancel_text', { date: times.date(start), time: times.time(start) })}</p>
    </FormDialog>
  );
}
