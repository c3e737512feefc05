import { Reel } from '../reel/reel.ts';
import type { ZoneKind } from '../setting.ts';

export const playlist: ZoneKind<'playlist'> = {
  blank: { playlist_id: null, fit: 'contain', muted: false },
  mount: (box, zone, scene) => new Reel(box, { playlist_id: zone.playlist_id, media_id: null }, zone, scene),
};
