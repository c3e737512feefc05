import { DURATION_PARTS, type DurationUnit, NOTIFICATION_TYPES } from '#contract/alerts.ts';
import { ONLINE_WINDOW } from '#contract/constants.ts';
import type { Alert } from '#contract/schemas/alert.ts';
import type { Targeting } from '#contract/schemas/section.ts';
import type { TextKey } from '#contract/texts.ts';
import { lengthOf } from '#domain/offline-watch.ts';
import { WEEK } from '#domain/weekdays.ts';

/** An alert as its form holds it. */
export interface Draft
  extends Pick<Alert, 'type' | 'offline_duration' | 'days' | 'expected_offline' | 'notification_types'> {
  users: number[];
  /** Null is all. Undefined is a selection in which nothing is ticked. */
  devices: Targeting | null | undefined;
}

export function draftOf(alert: Alert | undefined, users: number[]): Draft {
  if (!alert) {
    const offline_duration = {
      ...(Object.fromEntries(DURATION_PARTS.map((unit) => [unit, 0])) as Record<DurationUnit, number>),
      minutes: 15,
    };
    return {
      type: 'device_offline',
      offline_duration,
      days: WEEK,
      expected_offline: null,
      notification_types: [...NOTIFICATION_TYPES],
      users,
      devices: null,
    };
  }
  const { type, offline_duration, days, expected_offline, notification_types, devices } = alert;
  return {
    ...{ type, offline_duration, days, expected_offline, notification_types },
    users: alert.users.map(({ id }) => id),
    devices: devices && (devices.length > 0 ? { resources: devices } : undefined),
  };
}

/** A selection that was empty to this user from the start may hold devices that they cannot see, and is left alone. */
export function faultOf(draft: Draft, initial: Draft): TextKey | undefined {
  const { expected_offline: window } = draft;
  if (lengthOf(draft.offline_duration) < ONLINE_WINDOW) return 'validation.alert_duration';
  if (draft.days.length === 0) return 'alerts.choose.days';
  if (window && window.from === window.until) return 'validation.alert_window';
  if (draft.devices === undefined && initial.devices !== undefined) return 'alerts.choose.devices';
  if (draft.users.length === 0) return 'alerts.choose.users';
  return draft.notification_types.length === 0 ? 'alerts.choose.ways' : undefined;
}

export function toggled<Value>(list: Value[], value: Value): Value[] {
  return list.includes(value) ? list.filter((other) => other !== value) : [...list, value];
}
