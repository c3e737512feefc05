import type { Kysely } from 'kysely';
import type { AccountTables } from './tables/accounts.ts';
import type { Owned } from './tables/columns.ts';
import type { ContentTables } from './tables/content.ts';
import type { DeviceTables } from './tables/devices.ts';
import type { OverlayTables } from './tables/overlays.ts';
import type { PluginTables } from './tables/plugins.ts';
import type { ReportTables } from './tables/reports.ts';
import type { SignInTables } from './tables/sign-ins.ts';
import type { SystemTables } from './tables/system.ts';
import type { WebhookTables } from './tables/webhooks.ts';

export type { Filed, Named, NameForms } from './tables/columns.ts';

export interface Tables
  extends AccountTables,
    SignInTables,
    ContentTables,
    DeviceTables,
    OverlayTables,
    ReportTables,
    PluginTables,
    WebhookTables,
    SystemTables {}

export type Database = Kysely<Tables>;

export type TableWith<Shape> = { [Name in keyof Tables]: Tables[Name] extends Shape ? Name : never }[keyof Tables];
export type OwnedTable = TableWith<Pick<Owned, 'account_id'>>;
