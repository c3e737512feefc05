import type { TAKEOVER_DESIGNS } from '#contract/content.ts';

export type TakeoverDesign = (typeof TAKEOVER_DESIGNS)[number];

const COLOURS: Record<TakeoverDesign, { background: string; color: string }> = {
  emergency: { background: '#d40f1c', color: '#ffffff' },
  warning: { background: '#ffd60a', color: '#14181f' },
  notice: { background: '#1a44c2', color: '#ffffff' },
  all_clear: { background: '#11753a', color: '#ffffff' },
};

/** A design that is missing, or that this build does not know, is drawn as a notice. */
export function coloursOf(design: TakeoverDesign = 'notice'): (typeof COLOURS)[TakeoverDesign] {
  return COLOURS[design] ?? COLOURS.notice;
}
