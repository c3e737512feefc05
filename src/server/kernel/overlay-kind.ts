import type { Manifest, SyncRequest } from '#contract/schemas/screen.ts';
import type { Platform } from './platform/platform.ts';

/** What one screen gets beside its channel. */
export interface Overlaid {
  fields: Pick<Manifest, 'takeovers' | 'campaigns'>;
  /** The rows of `overlays` that those name. The screen may fetch their documents and sources. */
  overlays: { id: number; part_id: number; digest: string }[];
}

interface AnsweredSync {
  device: number;
  request: SyncRequest;
  manifest: Manifest;
}

/**
 * One kind of thing that screens play over their channel, such as takeovers. The module that answers screens asks each
 * kind through the registry. The database is not confined to an account.
 */
export interface OverlayKind {
  /**
   * What reaches some devices of one account now, by device. Every sync asks, so it takes the same few queries for one
   * device and for hundreds, and only one in an account that has nothing of the kind.
   */
  reaching(platform: Platform, account: number, devices: number[]): Promise<Map<number, Overlaid>>;
  /** The devices that some rows of `overlays` reach, as far as these are of its kind. */
  audienceOf(platform: Platform, overlays: number[]): Promise<number[]>;
  recordReceipts?(platform: Platform, account: number, syncs: AnsweredSync[]): Promise<void>;
}
