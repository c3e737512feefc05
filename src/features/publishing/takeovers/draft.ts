import { ApiError } from '#client/api-error.ts';
import { DAY, MINUTE } from '#contract/constants.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Targeting } from '#contract/schemas/section.ts';
import type { TakeoverRequest } from '#contract/schemas/takeover.ts';
import type { Translate } from '#contract/texts.ts';
import type { TakeoverDesign } from '#stage/takeover-designs.ts';

/** What has been entered. Each kind of content keeps its own while another is tried. */
export interface Draft {
  kind: 'text' | 'media' | 'layouts';
  text: string;
  design: TakeoverDesign;
  media: number | null;
  layouts: number | null;
  /** Null stands for `end`. */
  minutes: number | null;
  /** As a field for a date and a time holds it, in the reader's time zone. */
  end: string;
  screens: 'all' | 'chosen';
  chosen?: Targeting;
}

export interface DraftProps {
  draft: Draft;
  onChange(change: Partial<Draft>): void;
}

export const EMPTY_DRAFT: Draft = {
  kind: 'text',
  text: '',
  design: 'notice',
  media: null,
  layouts: null,
  minutes: 60,
  end: '',
  screens: 'all',
};

/** In the shape that the server refuses in, which a form shows. */
export function refusal(field: string, message: string): ApiError {
  return new ApiError(400, { code: 'invalid', message, errors: { [field]: [message] } });
}

/** Throws if there is nothing to show. */
export function contentOf(t: Translate, draft: Draft): Omit<TakeoverRequest, 'devices' | 'until'> {
  const { kind, text, design, media, layouts } = draft;
  if (kind === 'text' && text.trim()) return { text, design };
  if (kind === 'media' && media) return { media_id: media };
  if (kind === 'layouts' && layouts) return { layout_id: layouts };
  throw refusal(kind, t(`takeovers.needed.${kind}`));
}

/** Throws if it is out of reach. */
export function endOf(t: Translate, { minutes, end }: Draft, now: number): string {
  const time = minutes ? now + minutes * MINUTE : Date.parse(end);
  if (!(time > now && time <= now + LIMITS.takeoverDays * DAY))
    throw refusal('until', t('takeovers.needed.end', { max: LIMITS.takeoverDays }));
  return new Date(time).toISOString();
}
