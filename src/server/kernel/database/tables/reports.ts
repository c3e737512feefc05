import type { Play } from '#contract/schemas/publication.ts';
import type { Flag, Instant, Named, Owned } from './columns.ts';

export type CountedContent = 'media' | 'layouts' | 'campaigns';
type DayTotal = { account_id: number; device_id: number; day: number; plays: number; duration: number };

export interface ReportTables {
  plays: Owned & Play & { device_id: number };
  /** A day is the device's own, numbered from 1970. Lengths are milliseconds. These rows outlive what they count. */
  device_days: DayTotal & { online: number; watched: number };
  /** Each total is kept for its device, and again for the whole account; see `ALL_DEVICES`. */
  content_days: DayTotal & { section: CountedContent; item_id: number };
  reported_names: Named & { account_id: number; section: CountedContent | 'devices'; item_id: number };
  /** A device's status, and the instant up to which its time is in `device_days`. */
  uptime_marks: { device_id: number; online: Flag; since: Instant };
}
