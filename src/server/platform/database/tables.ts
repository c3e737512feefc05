import type { Generated, GeneratedAlways, Kysely } from 'kysely';
import type { CommandName } from '#contract/commands.ts';
import type { Language, ORIENTATIONS } from '#contract/constants.ts';
import type { ContentSection } from '#contract/content.ts';
import type { TwofaMethod } from '#contract/guest.ts';
import type { PluginName } from '#contract/plugins.ts';
import type { Alert } from '#contract/schemas/alert.ts';
import type { AuditEntry } from '#contract/schemas/audit.ts';
import type { CommandFailure, CommandStatus } from '#contract/schemas/command.ts';
import type { Media } from '#contract/schemas/media.ts';
import type { Play } from '#contract/schemas/publication.ts';
import type { FileKind } from '#contract/schemas/screen.ts';
import type { SectionName } from '#contract/schemas/section.ts';
import type { ServiceType } from '#contract/services.ts';
import type { SignOnMode, TokenProvider } from '#contract/sign-on.ts';

// Both engines store the same shapes: an instant is milliseconds since 1970, a flag is 0 or 1, and JSON is text.
type Instant = number;
type Flag = 0 | 1;
type Json = string;

/** A row that belongs to one account. The gate confines queries on these tables to the acting account. */
interface Owned {
  id: Generated<number>;
  account_id: number;
}

/** A name's forms for matching and for sorting; see `formsOf()`. */
export interface NameForms {
  name_fold: string;
  name_sort: string;
}

export type Named = NameForms & { name: string };

/** An item of a section with folders and a trash. */
export interface Filed {
  /** 0 is the root. */
  folder_id: Generated<number>;
  created_at: Instant;
  deleted_at: Instant | null;
}

type Edited = Owned & Named & Filed & { version: Generated<number> };

type DayTotal = { account_id: number; device_id: number; day: number; plays: number; duration: number };

/** Each plugin has a table of its name. The shape of `document` is the plugin's own. */
type PluginTables = Record<PluginName, Edited & { service_id: number | null; document: Generated<Json> }>;

export interface Tables extends PluginTables {
  accounts: NameForms & {
    id: Generated<number>;
    parent_id: number | null;
    /** The ids above this account, from the root down: `/1/4/`. The root has `/`. */
    ancestors: string;
    company_name: string;
    language: Language;
    reseller: Flag;
    suspended: Generated<Flag>;
    open_signup: Generated<Flag>;
    twofa_required: Generated<Flag>;
    reseller_access: Generated<Flag>;
    provider_access: Generated<Flag>;
    sign_on_mode: Generated<SignOnMode>;
    sign_on_name: string | null;
    /** Read it through `pluginsOf()`. */
    plugins: Generated<Json>;
    primary_user_id: number | null;
    /** What the registration asked about the organisation. */
    profile: Json | null;
    /** Null until the last stage of registration. */
    registered_at: Instant | null;
    created_at: Instant;
  };
  allowed_origins: Owned & { origin: string };
  /** The shape of `rule` depends on `type`. */
  alerts: Owned & Named & { type: Alert['type']; rule: Json; notification_types: Json; all_devices: Flag };
  /** This and the next two are reached only through alerts. */
  alert_users: { alert_id: number; user_id: number };
  alert_devices: { alert_id: number; device_id: number };
  /** `down` and `recovered` are still to be told. `since` is when the stage began. */
  outages: { alert_id: number; device_id: number; stage: 'down' | 'reported' | 'recovered'; since: Instant };
  notifications: Owned & {
    user_id: number;
    kind: string;
    facts: Json;
    seen: Generated<Flag>;
    occured_at: Instant;
    expires_at: Instant;
  };
  brands: Owned & {
    uuid: string;
    product_name: string;
    primary_colour: string | null;
    secondary_colour: string | null;
    tertiary_colour: string | null;
    logo_hash: string | null;
    favicon_hash: string | null;
    mail_sender_name: string | null;
    terms_url: string | null;
    privacy_url: string | null;
    cards: Json;
  };
  brand_images: Owned & { hash: string; media_type: string; base64: string };
  roles: Owned & Named & { administrator: Flag; permissions: Json };
  user_groups: Owned & Named & { folders: Json };
  audit: Owned & Omit<AuditEntry, 'id' | 'at' | 'fields'> & { at: Instant; fields: Json; search_fold: string };
  users: Owned &
    NameForms & {
      role_id: number;
      group_id: number | null;
      disabled: Generated<Flag>;
      /** In megabytes. */
      upload_limit: number | null;
      items_shareable: Generated<Flag>;
      email: string;
      /** An address is claimed, and unique, only once it is verified. */
      email_verified_at: Instant | null;
      password_hash: string | null;
      failed_logins: Generated<number>;
      twofa_method: TwofaMethod | null;
      /** Sealed. */
      totp_secret: string | null;
      totp_last_period: Generated<number>;
      accepted_terms: string | null;
      accepted_terms_at: Instant | null;
      email_preferences: Json | null;
      /** SCIM's `userName`. Null for a user who is not provisioned. */
      directory_name: string | null;
      directory_name_fold: string | null;
      external_id: string | null;
      /** Empty until the user stage of registration. */
      first_name: string;
      last_name: string;
      language: Language;
      created_at: Instant;
    };
  sign_ins: Owned & {
    user_id: number;
    /** Made by the user, by creating an API token, or by a reseller's server with such a token. */
    kind: Generated<'person' | 'token' | 'minted'>;
    token_id: number | null;
    /** The customer's account that the user has switched into. */
    visiting_id: number | null;
    /** The page that a widget signed in from. Null for the console and for an API token. */
    origin: string | null;
    secret_hash: string;
    previous_secret_hash: string | null;
    twofa_passed: Generated<Flag>;
    by_sign_on: Generated<Flag>;
    rotated_at: Instant;
    expires_at: Instant;
  };
  /** The hash of a token's secret is in its sign-in. */
  api_tokens: Owned & {
    user_id: number;
    role_id: number | null;
    name: string;
    provider: TokenProvider | null;
    hint: string;
    created_at: Instant;
    last_used_at: Instant | null;
  };
  licenses: Owned & {
    key: string;
    type: 1 | 2;
    additional: Json;
    valid_until: Instant | null;
    /** How many of the two notices of its end have been sent. */
    notices: Generated<number>;
    device_id: number | null;
  };
  folders: Owned & Named & { section: SectionName; parent_id: number; colour: string; deleted_at: Instant | null };
  tags: Owned & Named & { group_name: string | null; group_fold: Generated<string> };
  fonts: Owned & Named & { hash: string; size: number; type: string; created_at: Instant };
  /** Reached only through fonts and layouts. */
  font_uses: { font_id: number; layout_id: number };
  templates: Owned & Named & { canvas: Json; shared: Flag; created_at: Instant };
  device_defaults: Owned & { settings: Json };
  /** Reached only through tags and items, which are owned. */
  taggings: { section: SectionName; item_id: number; tag_id: number };
  lists: Owned & Named & { user_id: number; uuid: string; section: string; filter: string };
  preferences: Owned & { user_id: number; section: string; config: Json };
  files: Owned & { hash: string; size: number; type: string; key: string; stored_at: Instant };
  /** Reached only through files. A media item or a font uses a file, or a channel's publication does. */
  file_uses: { file_id: number; media_id: number | null; font_id: number | null; channel_id: number | null };
  media: Edited & {
    kind: Media['kind'];
    /** Who uploaded the file. */
    user_id: number | null;
    file_name: string | null;
    url: string | null;
    size: Generated<number>;
    width: number | null;
    height: number | null;
    duration: number | null;
    undecodable: Generated<Flag>;
    files: Generated<Json>;
    thumbnail_hash: string | null;
    valid_from: string | null;
    valid_until: string | null;
  };
  playlists: Edited & { shuffle: Generated<Flag>; items: Generated<Json> };
  layouts: Edited & {
    width: Generated<number>;
    height: Generated<number>;
    background: Generated<string>;
    zones: Generated<Json>;
  };
  channels: Edited & {
    user_id: number | null;
    layout_id: number | null;
    schedules: Generated<Json>;
    overrides: Generated<Json>;
    last_published: Instant | null;
    draft: Generated<Flag>;
  };
  services: Owned &
    Named & {
      type: ServiceType;
      /** This and `session` are sealed. */
      access: string;
      session: string | null;
      session_expiry: Instant | null;
      poll_minutes: number;
      /** Null for one that is not polled. */
      due_at: Instant | null;
      /** In a row. */
      failures: Generated<number>;
      fault: Json | null;
      failing_since: Instant | null;
      data_last_updated: Instant | null;
      last_authorise_request: Instant | null;
      last_authorise_success: Instant | null;
    };
  form_editions: Owned & { form_id: number; digest: string; questions: Json };
  form_answers: Owned & {
    form_id: number;
    edition: string;
    uid: string;
    /** Null for a phone. */
    device_name: string | null;
    answered_at: Instant;
    given: Json;
  };
  sources: { account_id: number; key: string; digest: string; content: Json };
  /** These two are reached only through sources. */
  channel_sources: { channel_id: number; key: string };
  device_sources: { device_id: number; key: string; withheld: Generated<Flag> };
  /** Reached only through a placement. `answer` and `fault` are of the screen's last request. */
  ad_units: {
    item_id: number;
    device_id: number;
    unit: string;
    answer: 'ad' | 'empty' | 'failed' | null;
    fault: Json | null;
  };
  /** An ad that a screen was given. Its `trackers` go with the first report of it. */
  ads: Owned & {
    item_id: number;
    device_id: number;
    creative: string;
    trackers: Json | null;
    offered_at: Instant;
    played_at: Instant | null;
  };
  /** `due_at` is null while one is being sent, and once it is given up. */
  ad_pings: Owned & {
    impression_of: number | null;
    url: string;
    tries: Generated<number>;
    due_at: Instant | null;
    created_at: Instant;
  };
  /** `address` is a hash of the account and the URL. A row outlives its account until its file has been removed. */
  ad_creatives: { key: string; address: string; type: string; size: number; fetched_at: Instant };
  publications: Owned & { channel_id: number; digest: string; content: Json };
  uses: Owned & { user_section: ContentSection; user_id: number; used_section: ContentSection; used_id: number };
  plays: Owned & Play & { device_id: number };
  /** A day is the device's own, numbered from 1970. Lengths are milliseconds. These rows outlive what they count. */
  device_days: DayTotal & { online: number; watched: number };
  /** Each total is kept for its device, and again for the whole account; see `ALL_DEVICES`. */
  content_days: DayTotal & { section: 'media' | 'layouts'; item_id: number };
  reported_names: Named & { account_id: number; section: 'media' | 'layouts' | 'devices'; item_id: number };
  /** A device's status, and the instant up to which its time is in `device_days`. */
  uptime_marks: { device_id: number; online: Flag; since: Instant };
  devices: Owned &
    Named &
    Filed & {
      unique_key: string;
      embedid: string;
      secret_hash: string | null;
      /** Kept in step with `last_connected` by the presence job, so that it can be indexed. */
      online: Generated<Flag>;
      last_connected: Instant | null;
      timezone: string;
      report: Json;
      platform_fold: string;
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
      reboot_schedule: Generated<Json>;
      multi_output: Json | null;
    };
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
    device_id: number | null;
    expires_at: Instant;
  };
  mailed_codes: Owned & { sign_in_id: number; code_hash: string; tries: number; expires_at: Instant };
  password_resets: Owned & { user_id: number; token_hash: string; tries: number; expires_at: Instant };
  recovery_codes: Owned & { user_id: number; code_hash: string };
  outside_identities: Owned & { user_id: number; issuer: string; subject: string };
  /** Both connections are sealed. */
  sign_ons: Owned & {
    connection: string | null;
    draft: string | null;
    last_test: Json | null;
    domains: Generated<Json>;
  };
  /** Apart from `outside_identities`, because an account's own provider can claim to be any issuer. */
  sign_on_identities: Owned & { user_id: number; issuer: string; subject: string };
  /** In the order of their ids. The one with no `provider_group` is for everyone else. */
  role_mappings: Owned & { provider_group: string | null; role_id: number; group_id: number | null };
  directory_groups: Owned & Named & { external_id: string | null; created_at: Instant };
  /** Reached only through directory groups. */
  directory_members: { directory_group_id: number; user_id: number };
  used_tokens: { token_hash: string; expires_at: Instant };
  mail_queue: { id: Generated<number>; sealed: string; attempts: number; due_at: Instant };
  served_chunks: { path: string; content: string; expires_at: Instant };
  /** Exports that wait in the storage. */
  downloads: { key: string; stored_at: Instant };
  /** Those under way. */
  backups: { name: string; expires_at: Instant };
  /** One for each secret key that a server has run with. */
  key_checks: { digest: string; first_used: Instant };
  setup_links: { token_hash: string };
  rate_limits: { key: string; spent: number; expires_at: Instant };
}

export type Database = Kysely<Tables>;

export type TableWith<Shape> = { [Name in keyof Tables]: Tables[Name] extends Shape ? Name : never }[keyof Tables];
export type OwnedTable = TableWith<Pick<Owned, 'account_id'>>;
