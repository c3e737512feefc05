import { Reel } from '../reel/reel.ts';
import type { ZoneKind } from '../setting.ts';

export const media: ZoneKind<'media'> = {
  blank: { media_id: null, fit: 'contain', muted: false },
  mount: (box, zone, scene) => new Reel(box, { media_id: zone.media_id, playlist_id: null }, zone, scene),
};
