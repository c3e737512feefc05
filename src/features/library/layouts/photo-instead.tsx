import { Image } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Zone } from '#contract/schemas/layout.ts';
import type { Media } from '#contract/schemas/media.ts';
import { isIllustration } from '#contract/shapes.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Button } from '#ui/button.tsx';
import type { Design } from './design.ts';
import { zoneOf } from './new-zone.ts';
import { PICTURES } from './pictures.tsx';

/** Of a photo's shorter side. */
const ROUNDING = 0.06;

interface Props {
  design: Design;
  zone: Zone;
  focusCanvas(): void;
}

/** Puts one of the account's own pictures in the place of an illustration. */
export function PhotoInstead({ design, zone, focusCanvas }: Props): ReactElement | null {
  const t = useText();
  const { session } = useHost().client;
  const [picking, setPicking] = useState(false);
  if (zone.kind !== 'shape' || !isIllustration(zone.shape) || zone.locked || !session.can('view_media')) return null;

  function replace([photo]: Media[]): void {
    if (!photo) return;
    const { x, y, width, height, interaction } = zone;
    const radius = Math.round(ROUNDING * Math.min(width, height));
    const own = { media_id: photo.id, fit: 'cover', radius, ...(interaction && { interaction }) } as const;
    design.replace(zoneOf('media', { x, y, width, height }, own));
    // Once the picker has gone.
    setTimeout(focusCanvas);
  }
  return (
    <>
      <Button icon={Image} onClick={() => setPicking(true)}>
        {t('layouts.photo_instead')}
      </Button>
      {picking && <PICTURES.Picker several={false} onPick={replace} onClose={() => setPicking(false)} />}
    </>
  );
}
