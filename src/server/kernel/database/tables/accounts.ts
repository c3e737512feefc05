import type { Generated } from 'kysely';
import type { Language } from '#contract/constants.ts';
import type { TwofaMethod } from '#contract/guest.ts';
import type { AuditEntry } from '#contract/schemas/audit.ts';
import type { BrandDomain } from '#contract/schemas/domain.ts';
import type { SignOnMode } from '#contract/sign-on.ts';
import type { Flag, Instant, Json, Named, NameForms, Owned } from './columns.ts';

export interface AccountTables {
  accounts: NameForms & {
    id: Generated<number>;
    parent_id: number | null;
    /** The ids above this account, from the root down: `/1/4/`. The root has `/`. */
    ancestors: string;
    company_name: string;
    /** What its parent's own systems call it. */
    external_id: string | null;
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
    /** In bytes, for its own files and those of all accounts below it. */
    storage_quota: number | null;
    /** The quota came with its trial, and goes when it gets a standard licence. */
    trial_quota: Generated<Flag>;
    /** The most that its large rows take, or null before they are first measured. See `files/record-quota.ts`. */
    record_bytes: number | null;
    primary_user_id: number | null;
    /** What the registration asked about the organisation. */
    profile: Json | null;
    /** Null until the last stage of registration. */
    registered_at: Instant | null;
    created_at: Instant;
    /** Set while the account waits to be restored or erased. It is `suspended` too. */
    deleted_at: Instant | null;
    /** What `suspended` goes back to when it is restored. */
    was_suspended: Generated<Flag>;
    /** Its erasure has begun. */
    erasing: Generated<Flag>;
  };
  allowed_origins: Owned & { origin: string };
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
  brand_domains: Owned & {
    domain: string;
    sender: string | null;
    status: BrandDomain['status'];
    reason: string | null;
    requested_at: Instant;
    decided_at: Instant | null;
  };
  /** `png` is the copy for mail, in base 64. An `unchecked` image has none yet, and may still hold its metadata. */
  brand_images: Owned & {
    hash: string;
    media_type: string;
    base64: string;
    png: string | null;
    unchecked: Generated<Flag>;
  };
  roles: Owned & Named & { administrator: Flag; permissions: Json };
  user_groups: Owned & Named & { folders: Json };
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
      /** SCIM's `externalId`. */
      external_id: string | null;
      /** The API's `external_id`, by which the reseller's portal vouches for the user. */
      portal_id: string | null;
      /** Made with `invite: false`, and not invited since. */
      uninvited: Generated<Flag>;
      /** The page of an embedding site to which the open invitation or reset link leads back. */
      return_to: string | null;
      /** Empty until the user stage of registration. */
      first_name: string;
      last_name: string;
      language: Language;
      created_at: Instant;
    };
  licenses: Owned & {
    key: string;
    type: 1 | 2;
    additional: Json;
    valid_until: Instant | null;
    /** See `LicenseEnd`. */
    utc_offset: Generated<number>;
    /** How many of the two notices of its end have been sent. */
    notices: Generated<number>;
    device_id: number | null;
    /** See `LicenseTerm`. Null unless a reseller gave it for less than its own term. */
    lenders: Json | null;
    /** Its term has ended, and the rest is a licence of the lender's. */
    returned: Generated<Flag>;
  };
  /**
   * What an account had, as one reseller above it counts it, from a UTC day with a change until the next. It is the
   * reseller's, so its ids refer to nothing, and outlive their accounts.
   */
  usage_periods: Owned & {
    /** The reseller's own customer. */
    customer_id: number;
    /** That customer, or an account below it. Only the customer's own rows have a name and licences. */
    source_id: number;
    /** In days since 1970. */
    first_day: number;
    last_day: number;
    company_name: string | null;
    external_id: string | null;
    /** These three are what it had after the last change. */
    devices: number;
    storage: number;
    license_ends: Json;
    /** These three are the most that it had on the first day. */
    peak_devices: number;
    peak_storage: number;
    peak_licenses: number;
  };
  /** The terms of the licences that a deleted account gave up, and the devices that had them. */
  freed_licenses: Owned & {
    device_id: number | null;
    additional: Json;
    valid_until: Instant | null;
    utc_offset: number;
  };
  audit: Owned &
    Omit<AuditEntry, 'id' | 'at' | 'fields' | 'changes'> & {
      at: Instant;
      fields: Json;
      changes: Json;
      search_fold: string;
    };
  notifications: Owned & {
    user_id: number;
    kind: string;
    facts: Json;
    seen: Generated<Flag>;
    occured_at: Instant;
    expires_at: Instant;
  };
}
