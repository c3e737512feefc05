import { CloudSun } from 'lucide';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { CENTRED, LETTERING } from '#features/kit/zones/controls.tsx';
import type { ZoneEditor } from '#features/kit/zones/zone-editor.ts';

export const editor: ZoneEditor<'weather'> = {
  icon: CloudSun,
  name: 'layouts.kinds.weather',
  defaults: { title: '', unit: 'celsius', days: 4, ...LETTERING, ...CENTRED },
  shape: { width: 800, height: 600 },
  summarise: ({ title, unit }) => ({ text: title.trim() || (unit === 'celsius' ? '°C' : '°F') }),
  Settings: onDemand(async () => (await import('./settings.tsx')).Settings, ['weather']),
};
