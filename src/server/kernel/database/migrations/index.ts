import type { Migration } from 'kysely';
import type { Storage } from '../../storage/storage.ts';
import { accounts } from './0001-accounts.ts';
import { devices } from './0002-devices.ts';
import { guests } from './0003-guests.ts';
import { commands } from './0004-commands.ts';
import { tokens } from './0005-tokens.ts';
import { content } from './0006-content.ts';
import { business } from './0007-business.ts';
import { alerts } from './0008-alerts.ts';
import { reports } from './0009-reports.ts';
import { settings } from './0010-settings.ts';
import { plugins } from './0011-plugins.ts';
import { signOn } from './0012-sign-on.ts';
import { forms } from './0013-forms.ts';
import { adsAndSerialPorts } from './0014-ads.ts';
import { operations } from './0015-operations.ts';
import { endings } from './0016-endings.ts';
import { encodingsAndAdHeaders } from './0017-encodings.ts';
import { screens } from './0018-screens.ts';
import { resellers } from './0019-resellers.ts';
import { restoringAndListScopes } from './0020-restoring.ts';
import { tasks } from './0021-tasks.ts';
import { events } from './0022-events.ts';
import { builds } from './0023-builds.ts';
import { provisioning } from './0024-provisioning.ts';
import { webhooks } from './0025-webhooks.ts';
import { usage } from './0026-usage.ts';
import { offboarding } from './0027-offboarding.ts';
import { domains } from './0028-domains.ts';
import { returnPages } from './0029-return-pages.ts';
import { conversions } from './0030-conversions.ts';
import { storedVideos } from './0031-stored-videos.ts';
import { unfinishedMedia } from './0032-unfinished-media.ts';
import { parts } from './0033-parts.ts';
import { runs } from './0034-runs.ts';
import { refusingPages } from './0035-refusing-pages.ts';
import { clock } from './0036-clock.ts';
import { quotas } from './0037-quotas.ts';
import { recordBytes } from './0038-record-bytes.ts';
import { takeovers } from './0039-takeovers.ts';
import { revisions } from './0040-revisions.ts';
import { approvals } from './0041-approvals.ts';
import { campaigns } from './0042-campaigns.ts';
import { deviceFields } from './0043-device-fields.ts';
import { quietCommands } from './0044-quiet-commands.ts';
import { weatherAndFaults } from './0045-weather-and-faults.ts';
import { houseStyles } from './0046-house-styles.ts';
import { signInIds } from './0047-sign-in-ids.ts';
import { type Engine, schemaFor } from './schema.ts';

const STEPS = {
  '0001-accounts': accounts,
  '0002-devices': devices,
  '0003-guests': guests,
  '0004-commands': commands,
  '0005-tokens': tokens,
  '0006-content': content,
  '0007-business': business,
  '0008-alerts': alerts,
  '0009-reports': reports,
  '0010-settings': settings,
  '0011-plugins': plugins,
  '0012-sign-on': signOn,
  '0013-forms': forms,
  '0014-ads': adsAndSerialPorts,
  '0015-operations': operations,
  '0016-endings': endings,
  '0017-encodings': encodingsAndAdHeaders,
  '0018-screens': screens,
  '0019-resellers': resellers,
  '0020-restoring': restoringAndListScopes,
  '0021-tasks': tasks,
  '0022-events': events,
  '0023-builds': builds,
  '0024-provisioning': provisioning,
  '0025-webhooks': webhooks,
  '0026-usage': usage,
  '0027-offboarding': offboarding,
  '0028-domains': domains,
  '0029-return-pages': returnPages,
  '0030-conversions': conversions,
  '0031-stored-videos': storedVideos,
  '0032-unfinished-media': unfinishedMedia,
  '0033-parts': parts,
  '0034-runs': runs,
  '0035-refusing-pages': refusingPages,
  '0036-clock': clock,
  '0037-quotas': quotas,
  '0038-record-bytes': recordBytes,
  '0039-takeovers': takeovers,
  '0040-revisions': revisions,
  '0041-approvals': approvals,
  '0042-campaigns': campaigns,
  '0043-device-fields': deviceFields,
  '0044-quiet-commands': quietCommands,
  '0045-weather-and-faults': weatherAndFaults,
  '0046-house-styles': houseStyles,
  '0047-sign-in-ids': signInIds,
};

export const MIGRATION_NAMES = Object.keys(STEPS);

export function migrations(engine: Engine, storage: Storage): Record<string, Migration> {
  return Object.fromEntries(
    Object.entries(STEPS).map(([name, step]): [string, Migration] => [
      name,
      { up: (db) => step(schemaFor(db, engine, storage)) },
    ]),
  );
}
