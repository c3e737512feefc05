import type { Alert } from '#contract/schemas/alert.ts';
import { mailUser } from '../mail/queue.ts';
import { notifyUser } from '../notifications/notifying.ts';
import { wordNotice } from '../notifications/wording.ts';
import type { Platform } from '../platform/platform.ts';
import { groupOf } from '../users/grants.ts';
import { permissionsOf, roleById } from '../users/roles.ts';
import type { User } from '../users/users.ts';
import type { Screen, StoredAlert } from './outages.ts';

const MOST_NAMED = { notification: 3, mail: 50 };

export interface News {
  alert: StoredAlert;
  screens: Screen[];
}

async function sightOf(platform: Platform, user: User): Promise<(screen: Screen) => boolean> {
  if (!permissionsOf(await roleById(platform, user.role_id), user).includes('view_devices')) return () => false;
  const folders = (await groupOf(platform, user))?.folders.get('devices');
  const granted = folders && new Set(folders);
  return ({ folder_id }) => granted?.has(folder_id) ?? true;
}

async function tellUser(platform: Platform, user: User, kind: 'down' | 'recovered', news: News[]): Promise<void> {
  const sees = await sightOf(platform, user);
  for (const way of ['notification', 'mail'] as const) {
    const own = news.filter(
      ({ alert, screens }) =>
        (JSON.parse(alert.notification_types) as Alert['notification_types']).includes(way) && screens.some(sees),
    );
    const screens = [
      ...new Map(own.flatMap(({ screens }) => screens.filter(sees)).map((screen) => [screen.id, screen])).values(),
    ];
    if (screens.length === 0) continue;

    const facts = { number: screens.length, names: screens.slice(0, MOST_NAMED[way]).map(({ name }) => name) };
    if (way === 'notification') await notifyUser(platform, user, kind, facts);
    else
      await mailUser(platform, user, ({ t }) => {
        const { title, body, link } = wordNotice(t, kind, facts);
        return {
          subject: title,
          intro: body,
          action: { label: t('notices.see_devices'), url: platform.publicUrl() + link },
          outro: t('notices.why', { alerts: own.map(({ alert }) => alert.name).join(', ') }),
        };
      });
  }
}

/** One mail and one notification for each recipient, however many screens and alerts, of what that user may see. */
export async function tellRecipients(platform: Platform, kind: 'down' | 'recovered', news: News[]): Promise<void> {
  if (news.length === 0) return;
  const { db } = platform;
  const chosen = db.selectFrom('alert_users').where(
    'alert_id',
    'in',
    news.map(({ alert }) => alert.id),
  );
  const pairs = new Set((await chosen.selectAll().execute()).map(({ alert_id, user_id }) => `${alert_id}/${user_id}`));
  const users = await db
    .selectFrom('users')
    .selectAll()
    .where('id', 'in', chosen.select('user_id'))
    .where('disabled', '=', 0)
    .where('email_verified_at', 'is not', null)
    .execute();
  for (const user of users)
    await tellUser(
      platform,
      user,
      kind,
      news.filter(({ alert }) => pairs.has(`${alert.id}/${user.id}`)),
    );
}
