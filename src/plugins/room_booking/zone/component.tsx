import { CircleCheck, CircleHelp, CircleMinus } from 'lucide';
import { type ReactElement, useMemo, useState } from 'react';
import { SECOND } from '#contract/constants.ts';
import type { Translate } from '#contract/texts.ts';
import { knownTimezone } from '#domain/wall-clock.ts';
import de from '#locales/de/room_booking.json';
import en from '#locales/en/room_booking.json';
import ru from '#locales/ru/room_booking.json';
import { componentView, useNow, type ZoneProps } from '#stage/component-view.tsx';
import { letteringStyle } from '#stage/elements.ts';
import { Glyph } from '#stage/glyph.tsx';
import { freeUntil, meetingAt } from '../agenda.ts';
import type { Agenda, Meeting } from '../schema.ts';
import { timesIn } from '../times.ts';
import { Buttons } from './buttons.tsx';
import * as css from './view.css.ts';

const ICONS = { free: CircleCheck, busy: CircleMinus, unknown: CircleHelp };
/** In letter sizes: the header with the margins, the list's heading, and each meeting. */
const [HEADER, HEADING, ENTRY] = [4.9, 1.7, 3];
/** The list's share of what is below the header, where it lies under the panel. */
const UPRIGHT_SHARE = 0.4;

function titleOf(meeting: Meeting, t: Translate): string {
  return meeting.title || t(meeting.private ? 'room_booking.sign.private' : 'room_booking.sign.untitled');
}

function Sign({ zone, source, context, width, height, t }: ZoneProps<'room_booking', Agenda>): ReactElement {
  // The answer to a button is newer than the source, until the next source comes.
  const [answered, setAnswered] = useState<{ over: Agenda; agenda: Agenda; serverAhead: number }>();
  // By a slow clock, a room that has just been booked would still be free.
  const now = useNow(context, SECOND) + (answered?.serverAhead ?? 0);
  const agenda = answered?.over === source ? answered.agenda : source;
  const times = useMemo(
    () => timesIn(context.language, knownTimezone(source.timezone) ?? context.timezone, zone.hour12),
    [context.language, context.timezone, source.timezone, zone.hour12],
  );

  const current = meetingAt(agenda.meetings, now);
  const state = current ? 'busy' : freeUntil(agenda, now) > now ? 'free' : 'unknown';
  const doubtful = state === 'free' && agenda.outdated;
  const coming = agenda.meetings.filter(({ start }) => start > now);
  const upright = height > width;
  const below = height / zone.size - HEADER;
  const fitting = Math.floor(((upright ? UPRIGHT_SHARE * (below - 1) : below) - HEADING) / ENTRY);
  const [next] = coming;

  return (
    <div className={css.sign} style={letteringStyle(zone)}>
      <div className={css.header}>
        <h1 className={css.name} dir="auto">
          {source.name}
        </h1>
        <span className={css.date}>{!upright && times.date(now)}</span>
        <span className={css.clock}>{times.time(now)}</span>
      </div>
      <div className={upright ? css.upright : css.wide}>
        <section className={css.panel[doubtful ? 'unknown' : state]}>
          <div className={css.about}>
            <h2 className={css.state}>
              <Glyph of={ICONS[doubtful ? 'unknown' : state]} />
              {t(`room_booking.sign.${doubtful ? 'doubtful' : state}`)}
            </h2>
            {current && (
              <p className={css.title} dir="auto">
                {titleOf(current, t)}
              </p>
            )}
            <p className={css.detail}>
              {current && `${times.otherDay(current.start, now)} ${times.span(current, t)}`}
              {state === 'free' && next && t('room_booking.sign.until', { time: times.moment(next.start, now) })}
              {state === 'unknown' && t('room_booking.sign.unknown_text')}
            </p>
          </div>
          <Buttons
            {...{ agenda, current, now, times, context, t }}
            id={source.id}
            touch={zone.touch}
            onAnswer={(answer) =>
              setAnswered({ over: source, agenda: answer, serverAhead: answer.now - context.now() })
            }
          />
        </section>
        <section className={css.next}>
          <h2 className={css.heading}>{t('room_booking.sign.next')}</h2>
          {!next && state !== 'unknown' && <p className={css.when}>{t('room_booking.sign.nothing')}</p>}
          <ul className={css.list}>
            {coming.slice(0, Math.max(fitting, 1)).map((meeting) => (
              <li key={meeting.key} className={css.entry}>
                <p className={css.when}>
                  {[times.otherDay(meeting.start, now), times.span(meeting, t)].filter(Boolean).join(' · ')}
                </p>
                <p className={css.what} dir="auto">
                  {titleOf(meeting, t)}
                </p>
              </li>
            ))}
          </ul>
        </section>
      </div>
    </div>
  );
}

export const mount = componentView<'room_booking', Agenda>(
  Sign,
  {
    en: { room_booking: en },
    de: { room_booking: de },
    ru: { room_booking: ru },
  },
  [33, 19],
);
