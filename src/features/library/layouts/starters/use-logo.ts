import { useEffect, useState } from 'react';
import type { Preview } from '#contract/schemas/publication.ts';
import { useHost } from '#features/kit/host/host.ts';
import { usePreviewing } from '../../content/stage-view.tsx';
import type { Logo } from './starter.ts';

type Look = Omit<Logo, 'media_id'>;

/** Until a logo has been looked at, or if it cannot be. */
const USUAL: Look = { aspect: 2.5, isLight: false };
const SAMPLE_SIDE = 48;

/** Whether much of what borders on its clear parts is nearly white. */
function isLight(image: HTMLImageElement): boolean {
  const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  pen.drawImage(image, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const { data } = pen.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const isClear = (at: number): boolean => (data[at + 3] ?? 255) < 128;
  let [edges, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (isClear(at) || !(isClear(at - 4) || isClear(at + 4))) continue;
    const [red = 0, green = 0, blue = 0] = data.subarray(at, at + 3);
    edges++;
    if (0.21 * red + 0.72 * green + 0.07 * blue > 215) light++;
  }
  return light > 0.4 * edges;
}

async function lookAt(src: string): Promise<Look> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src });
  await image.decode();
  return { aspect: image.naturalWidth / image.naturalHeight, isLight: isLight(image) };
}

/** An image of the library as a logo, unless it has been deleted, and what draws it. */
export function useLogo(id: number | null): { logo?: Logo; preview?: Preview } {
  const { apiUrl } = useHost().client;
  const { preview, isDeleted } = usePreviewing({ media: id ? [id] : [] });
  const [seen, setSeen] = useState<Logo>();
  const path = id && preview?.thumbnails[id];

  useEffect(() => {
    if (!id || !path) return;
    let wanted = true;
    void lookAt(apiUrl + path)
      .catch(() => USUAL)
      .then((look) => wanted && setSeen({ media_id: id, ...look }));
    return () => {
      wanted = false;
    };
  }, [apiUrl, id, path]);

  if (!id || isDeleted('media', id)) return {};
  return { logo: seen?.media_id === id ? seen : { media_id: id, ...USUAL }, preview };
}
