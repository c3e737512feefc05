/** The programs that the server runs in processes of their own, by their names in `dist/server`. */
export const WORKERS = {
  'sheet-worker': 'src/server/kernel/sheets/worker/main.ts',
  'video-worker': 'src/server/modules/library/media/formats/video/probe-worker.ts',
  'pdf-worker': 'src/server/modules/library/media/formats/pdf-worker.ts',
  'picture-worker': 'src/server/modules/library/media/formats/pictures/worker.ts',
  'office-worker': 'src/server/modules/library/media/formats/office/worker.ts',
};
