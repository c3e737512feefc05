import { Shapes } from 'lucide';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import type { ZoneEditor } from '#features/kit/zones/zone-editor.ts';

export const editor: ZoneEditor<'shape'> = {
  icon: Shapes,
  name: 'layouts.kinds.shape',
  defaults: {
    shape: 'rectangle',
    fill: '#f59e0b',
    gradient_to: null,
    gradient_angle: 180,
    border_colour: '#ffffff',
    border_width: 0,
    thickness: 4,
  },
  shape: { width: 400, height: 400 },
  summarise: ({ shape }, _, t) => ({ text: t(`looks.shapes.${shape}`) }),
  Settings: onDemand(async () => (await import('./settings.tsx')).ShapeSettings, []),
};
