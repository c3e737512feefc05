import type { Channel } from '#contract/schemas/channel.ts';
import type { Translate } from '#contract/texts.ts';
import { nameList } from '#domain/name-list.ts';
import type { Toast } from '#ui/toaster.tsx';

const MOST_NAMED = 3;

export function mediaNames(media: Channel['waiting_for']): string {
  const names = [...new Map(media.map(({ id, name }) => [id, name])).values()];
  return nameList(names.slice(0, MOST_NAMED), names.length);
}

/** What a publish of `count` channels came to. `channels` are as it left them. */
export function publishedToast(t: Translate, count: number, channels: Channel[]): Omit<Toast, 'id'> {
  const waiting = channels.filter(({ waiting_for }) => waiting_for.length > 0);
  const leftOut = channels.flatMap(({ left_out }) => left_out);
  const names = mediaNames(waiting.flatMap(({ waiting_for }) => waiting_for));
  const texts = [
    waiting.length > 0 && t('channels.pending.toast_text', { names, count: waiting.length }),
    leftOut.length > 0 && t('channels.left_out.toast', { names: mediaNames(leftOut) }),
  ];
  return {
    tone: leftOut.length > 0 ? 'warning' : 'success',
    title:
      waiting.length < count ? t('content.published', { count: count - waiting.length }) : t('channels.pending.toast'),
    text: texts.filter(Boolean).join(' ') || undefined,
  };
}
