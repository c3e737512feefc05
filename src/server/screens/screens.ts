import type { Selectable } from 'kysely';
import type { Manifest, Report } from '#contract/schemas/screen.ts';
import { accountById } from '../accounts/accounts.ts';
import { brandingOf, inheritedBrand } from '../brands/brands.ts';
import type { Caller } from '../gate/caller.ts';
import { isLicensed } from '../licenses/licenses.ts';
import type { Tables } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { hashToken } from '../platform/secrets.ts';
import { sourcesFor } from '../plugins/sources.ts';
import { editionFor } from './editions.ts';
import { reportColumns } from './reports.ts';

/** A device, as seen from the screen that holds its secret. */
export type Screen = Selectable<Tables['devices']>;

export function findScreen({ db }: Platform, secret: string): Promise<Screen | undefined> {
  return db.selectFrom('devices').selectAll().where('secret_hash', '=', hashToken(secret)).executeTakeFirst();
}

/** The screen that makes a call. Refuses any other caller. */
export async function callingScreen(platform: Platform, { bearer = '' }: Caller): Promise<Screen> {
  const screen = await findScreen(platform, bearer);
  if (!screen) throw new Refusal(401, 'unauthenticated');
  return screen;
}

export async function recordReport({ db, bus }: Platform, screen: Screen, report: Report): Promise<void> {
  if (screen.last_connected === null) await db.deleteFrom('pairings').where('device_id', '=', screen.id).execute();

  const columns = reportColumns(report);
  if (columns.report === screen.report) return;
  await db.updateTable('devices').set(columns).where('id', '=', screen.id).execute();
  bus.publish('changed', { account: screen.account_id, section: 'devices' });
}

export async function manifestFor(platform: Platform, screen: Screen): Promise<Manifest> {
  const account = await accountById(platform, screen.account_id);
  return {
    name: screen.name,
    language: account.language,
    licensed: await isLicensed(platform, account, screen.id),
    branding: brandingOf(await inheritedBrand(platform, account)),
    timezone: screen.timezone,
    volume: screen.volume,
    on_off_timer: JSON.parse(screen.on_off_timer),
    reboot_schedule: JSON.parse(screen.reboot_schedule),
    orientation: screen.orientation,
    multi_output: JSON.parse(screen.multi_output ?? 'null'),
    media_tag_rules: screen.media_tags_enabled ? JSON.parse(screen.media_tag_rules) : [],
    publication: await editionFor(platform, screen),
    sources: await sourcesFor(platform, account, screen),
  };
}
