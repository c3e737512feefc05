import type { Report } from '#contract/schemas/screen.ts';

const CELLS_PER_DEGREE = 50;

/** `latitude,longitude` on a grid of about two kilometres, so that neighbours share a forecast and no exact position is given away. */
export function weatherPlaceOf({ latitude, longitude }: NonNullable<Report['position']>): string {
  return [latitude, longitude].map((degrees) => Math.round(degrees * CELLS_PER_DEGREE) / CELLS_PER_DEGREE).join();
}
