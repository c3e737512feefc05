import { LETTERING } from '#stage/elements.ts';
import { onDemand } from '#stage/on-demand.ts';

export const dynamicData = onDemand<'dynamic_data'>(
  {
    item_id: null,
    view: 'table',
    columns: [],
    headings: true,
    template: '',
    match_column: '',
    match_value: '',
    seconds: 10,
    ...LETTERING,
    size: 48,
    align: 'start',
    valign: 'start',
  },
  () => import('./view.tsx'),
);
