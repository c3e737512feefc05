export const SHEET_FORMATS = ['xls', 'xlsx', 'csv'] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

export const MEGABYTE = 1024 * 1024;

/** `docs/import-export.md` lists them for users. */
export const SHEET_LIMITS = {
  bytes: 64 * MEGABYTE,
  /** An .xlsx file is a zip archive. */
  unpackedBytes: 256 * MEGABYTE,
  rows: 200_000,
  /** How far down a sheet its headings are looked for. */
  headingRows: 100,
  workerMegabytes: 2048,
  workerSeconds: 180,
  downloadMinutes: 5,
} as const;
