import { Hourglass } from 'lucide';
import { DAY } from '#contract/constants.ts';
import { displayTime } from '#domain/time-display.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { CENTRED, LETTERING } from '#features/kit/zones/controls.tsx';
import type { ZoneEditor } from '#features/kit/zones/zone-editor.ts';

export const editor: ZoneEditor<'countdown'> = {
  icon: Hourglass,
  name: 'layouts.kinds.countdown',
  get defaults() {
    const date = displayTime(Date.now() + 14 * DAY).slice(0, 10);
    const own = { date, time: '09:00', precision: 'seconds', title: '', end_text: '' } as const;
    return { ...own, ...LETTERING, ...CENTRED, size: 140, bold: true };
  },
  shape: { width: 1100, height: 360 },
  summarise: ({ date, time }) => ({ text: `${date} ${time}` }),
  Settings: onDemand(async () => (await import('./settings.tsx')).Settings, ['countdown']),
};
