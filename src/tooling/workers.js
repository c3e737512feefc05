// Plain JavaScript, because the build reads it before anything is compiled.

/** By their names in `dist/server`: the program of a worker process, and the modules whose functions it runs. */
export const WORKERS = {
  worker: 'src/server/kernel/workers/main.ts',
  'image-worker': 'src/server/kernel/files/image-worker.ts',
  'sheet-worker': 'src/server/kernel/sheets/worker/main.ts',
  'video-worker': 'src/server/modules/library/media/formats/video/probe-worker.ts',
  'pdf-worker': 'src/server/modules/library/media/formats/pdf-worker.ts',
  'picture-worker': 'src/server/modules/library/media/formats/pictures/worker.ts',
  'office-worker': 'src/server/modules/library/media/formats/office/worker.ts',
  'timeline-worker': 'src/server/modules/publishing/channels/timeline-worker.ts',
  'font-worker': 'src/server/modules/library/fonts/font-worker.ts',
  'saml-worker': 'src/server/modules/identity/sign-on/saml-worker.ts',
  'feed-worker': 'src/plugins/dynamic_data/server/reading.ts',
  'calendar-worker': 'src/plugins/room_booking/server/calendar/reading.ts',
};
