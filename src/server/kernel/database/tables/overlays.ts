import type { Generated } from 'kysely';
import type { TakeoverMessage } from '#contract/schemas/takeover.ts';
import type { Flag, Instant, Named, Owned } from './columns.ts';

export interface OverlayTables {
  /** Some items, frozen to be played over channels. `digest` is of the document that its part stands for. */
  overlays: Owned & { part_id: number; digest: string };
  /** Reached only through overlays. */
  overlay_sources: { overlay_id: number; key: string };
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
