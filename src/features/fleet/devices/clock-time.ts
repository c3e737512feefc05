import type { Timer } from '#contract/schemas/screen-settings.ts';

export function clockTime({ hour, minute }: Pick<Timer, 'hour' | 'minute'>): string {
  return [hour, minute].map((part) => String(part).padStart(2, '0')).join(':');
}
