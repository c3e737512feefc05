import { LETTERING } from '#stage/elements.ts';
import { onDemand } from '#stage/on-demand.ts';

export const roomBooking = onDemand<'room_booking'>(
  { item_id: null, touch: true, hour12: false, ...LETTERING, size: 48 },
  () => import('./view.tsx'),
);
