import type { Generated, GeneratedAlways } from 'kysely';
import type { CommandName } from '#contract/commands.ts';
import type { ORIENTATIONS } from '#contract/constants.ts';
import type { Alert } from '#contract/schemas/alert.ts';
import type { CommandFailure, CommandStatus } from '#contract/schemas/command.ts';
import type { FileKind } from '#contract/schemas/screen.ts';
import type { Filed, Flag, Instant, Json, Named, Owned } from './columns.ts';

export interface DeviceTables {
  devices: Owned &
    Named &
    Filed & {
      unique_key: string;
      embedid: string;
      secret_hash: string | null;
      /** JSON: the latest starts of players that hold the secret. */
      runs: Generated<string>;
      /** Kept in step with `last_connected` by the presence job, so that it can be indexed. */
      online: Generated<Flag>;
      last_connected: Instant | null;
      timezone: string;
      report: Json;
      platform_fold: string;
      /** Whether its report names a `content_fault`. */
      faulty: Generated<Flag>;
      channel_id: number | null;
      /** A copy of the channel's `name_sort`, so that this order has an index too; see `copyChannelOrder()`. */
      channel_sort: Generated<string>;
      channel_received_at: Instant | null;
      address: string | null;
      address_fold: string | null;
      address_sort: Generated<string>;
      /** The folded name, code, platform and address in one, so that a search reads one index. */
      search_fold: GeneratedAlways<string>;
      latitude: number | null;
      longitude: number | null;
      geo_override: Generated<Flag>;
      geo_local: Generated<Flag>;
      orientation: Generated<(typeof ORIENTATIONS)[number]>;
      volume: Generated<number>;
      notes: Generated<string>;
      media_tags_enabled: Generated<Flag>;
      media_tag_rules: Generated<Json>;
      on_off_timer: Generated<Json>;
      /** Null from a change of the timer until the screen's next sync. */
      timer_received_at: Generated<Instant | null>;
      reboot_schedule: Generated<Json>;
      multi_output: Json | null;
    };
  /** Reached only through devices, or by a screen's old secret. It holds what a deleted device gets back when restored. */
  trashed_devices: {
    device_id: number;
    license_id: number | null;
    secret_hash: string | null;
    /** The screen has been told. */
    refused: Generated<Flag>;
    /** Under which the screen waits. */
    pairing_id: number | null;
  };
  /** A `retired` one has been deleted. Screens still hear of it, so that its placeholder stays empty. */
  device_fields: Owned & { key: string; name: string; retired: Generated<Flag> };
  /** Reached only through devices and their fields. No value is empty. */
  device_values: { device_id: number; field_id: number; value: string; value_fold: string; value_sort: string };
  /** Shared by all accounts. `content` and `fetched_at` are those of the last good answer. */
  forecasts: {
    place: string;
    content: Json | null;
    last_modified: string | null;
    fetched_at: Instant | null;
    failed: Generated<Flag>;
    /** From then on, a call for it has it fetched again. */
    due_at: Instant;
    expires_at: Instant;
  };
  device_defaults: Owned & { settings: Json };
  commands: Owned & {
    device_id: number;
    /** The sender's name for all the commands of one call. */
    request: string | null;
    name: CommandName;
    data: Json | null;
    status: CommandStatus;
    failure: CommandFailure | null;
    outcome: Generated<Json>;
    collected: Generated<Flag>;
    /** A screenshot that a gallery has asked for. It is in no history, and causes no event. */
    quiet: Generated<Flag>;
    sent_at: Instant;
    /** By when the screen must collect it, and then by when it must answer. Null once it has ended. */
    deadline: Instant | null;
    expires_at: Instant;
  };
  /** Reached only through devices. A row outlives its device until its file has been removed. */
  device_files: { id: Generated<number>; device_id: number | null; kind: FileKind; key: string; stored_at: Instant };
  pairings: {
    id: Generated<number>;
    code: string;
    token_hash: string;
    report: Json;
    /** The brand's domain on which the screen was opened. */
    domain: string | null;
    device_id: number | null;
    expires_at: Instant;
  };
  /** The shape of `rule` depends on `type`. */
  alerts: Owned & Named & { type: Alert['type']; rule: Json; notification_types: Json; all_devices: Flag };
  /** This and the next two are reached only through alerts. */
  alert_users: { alert_id: number; user_id: number };
  alert_devices: { alert_id: number; device_id: number };
  /** `down` and `recovered` are still to be told. `since` is when the stage began. */
  outages: { alert_id: number; device_id: number; stage: 'down' | 'reported' | 'recovered'; since: Instant };
}
