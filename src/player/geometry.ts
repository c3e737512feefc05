import type { Manifest } from '#contract/schemas/screen.ts';
import type { MultiOutput } from '#contract/schemas/screen-settings.ts';

export interface Size {
  width: number;
  height: number;
}

/** A viewport as someone in front of the mounted screen sees it. */
export interface Upright extends Size {
  /** Clockwise. */
  degrees: number;
}

/** A viewport that is taller than wide has been turned by its system already, and is not turned again. */
export function upright(orientation: Manifest['orientation'], { width, height }: Size): Upright {
  const flip = orientation.endsWith('flipped') ? 180 : 0;
  return orientation.startsWith('portrait') && width > height
    ? { width: height, height: width, degrees: 90 + flip }
    : { width, height, degrees: flip };
}

/** Each seam between two screens hides a bezel of both. */
function along(wall: number, offset: number, bezel: number, own: number): [start: number, length: number] {
  const seamsBefore = Math.round(offset / own);
  const seams = Math.max(seamsBefore, Math.round(wall / own) - 1);
  return [0 - (offset + 2 * bezel * seamsBefore) / own, (wall + 2 * bezel * seams) / own];
}

/** Where a wall's whole picture lies, in widths and heights of one screen with `own` pixels. */
export function wallPicture(wall: MultiOutput | null, own: Size): Size & { left: number; top: number } {
  if (!wall) return { left: 0, top: 0, width: 1, height: 1 };
  const [left, width] = along(wall.width, wall.offset_x, wall.bezel_x, own.width);
  const [top, height] = along(wall.height, wall.offset_y, wall.bezel_y, own.height);
  return { left, top, width, height };
}
