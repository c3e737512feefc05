import type { Generated } from 'kysely';
import type { TakeoverMessage } from '#contract/schemas/takeover.ts';
import type { Edited, Flag, Instant, Json, Named, Owned } from './columns.ts';

export interface OverlayTables {
  /** Some items, frozen to be played over channels. `digest` is of the document that its part stands for. */
  overlays: Owned & { part_id: number; digest: string };
  /** Reached only through overlays. */
  overlay_sources: { overlay_id: number; key: string };
  campaigns: Edited & {
    items: Generated<Json>;
    audience: Json | null;
    timing: Json;
    /** For lists: of what is published, or else of the draft. */
    start_date: string;
    end_date: string;
    draft: Generated<Flag>;
    last_published: Instant | null;
    /** It stays when the campaign has ended, but not when it is stopped. */
    published_timing: Json | null;
    /** These three are set while screens are given it. */
    published_audience: Json | null;
    overlay_id: number | null;
    /** When it is over in every time zone. */
    ends_at: Instant | null;
  };
  /** The devices that match published campaigns now. It has no foreign keys, so that a fleet is added quickly. */
  campaign_devices: { account_id: number; campaign_id: number; device_id: number };
  takeovers: Owned & {
    /** Its text if it has a `design`, or else the name of its media item or layout. */
    name: string;
    design: TakeoverMessage['design'] | null;
    media_id: number | null;
    layout_id: number | null;
    /** Of its media item or layout, until it has ended. */
    overlay_id: number | null;
    user_name: string;
    started_at: Instant;
    ends_at: Instant;
    /** Set when it is ended, or shortly after `ends_at`. */
    ended_at: Instant | null;
  };
  /**
   * Reached only through takeovers, and removed with them by hand. It has no foreign keys, because checking them for a
   * whole fleet would delay the sending. A device's id is never used again.
   */
  takeover_devices: { takeover_id: number; device_id: number; held: Generated<Flag> };
  takeover_messages: Owned & Named & Pick<TakeoverMessage, 'text' | 'design'>;
}
