import { coveredBy, type Entries } from './entry.ts';

// The tests named here reach these limits or, where that takes minutes or gigabytes, smaller caps through the same code.

const PROGRAMS = 'src/server/kernel/workers/run-program.test.ts';
const programTime = coveredBy(PROGRAMS, 'it ends at its cap on time');
const programMemory = coveredBy(PROGRAMS, 'it gets no more memory than its cap');

const SHEETS = 'src/server/kernel/sheets/sheets.test.ts';
const workerTime = coveredBy(SHEETS, 'a worker that takes too long is stopped');
const workerMemory = coveredBy(SHEETS, 'a worker is stopped when its buffers pass the memory cap');

const LANES = 'src/server/kernel/workers/lanes.test.ts';
const waitingWork = coveredBy(LANES, "an account's line is bounded in %s");

export const elsewhere: Entries = {
  'VIDEO_LIMITS.probeSeconds': programTime,
  'VIDEO_LIMITS.probeMegabytes': programMemory,
  'VIDEO_LIMITS.megabytes': programMemory,
  'VIDEO_LIMITS.baseSeconds': programTime,
  'VIDEO_LIMITS.secondsPerSecond': programTime,
  'VIDEO_LIMITS.mostSeconds': programTime,
  'CONVERSION_LIMITS.office.seconds': programTime,
  'CONVERSION_LIMITS.office.megabytes': programMemory,
  'CONVERSION_LIMITS.picture.seconds': workerTime,
  'CONVERSION_LIMITS.picture.megabytes': workerMemory,
  'CONVERSION_LIMITS.pdf.seconds': workerTime,
  'CONVERSION_LIMITS.pdf.megabytes': workerMemory,
  'WORKER_LIMITS.megabytes': workerMemory,
  'WORKER_LIMITS.seconds': coveredBy('tests/slow/shutdown.test.ts', 'refuses an SVG that takes too long to draw'),
  'WORKER_LIMITS.feedSeconds': workerTime,
  'WORKER_LIMITS.perAccount': coveredBy(LANES, 'one account never takes every place'),
  'WORKER_LIMITS.waiting': waitingWork,
  'WORKER_LIMITS.waitingBytes': waitingWork,
  'LIMITS.bytesPerSecond': coveredBy('src/server/kernel/platform/bandwidth.test.ts', 'waits for its earlier JSON'),
  'LIMITS.timelineSeconds': workerTime,
  'CALENDAR_LIMITS.seconds': workerTime,
  'CALENDAR_LIMITS.seriesSeconds': coveredBy(
    'src/plugins/room_booking/server/calendar/slices.test.ts',
    'a series that never ends is stopped',
  ),
  'LIMITS.storedAnswerBytes': coveredBy('tests/api/bounded-replies.test.ts', 'leave an operation safe to repeat'),
  'SHEET_LIMITS.workerSeconds': workerTime,
  'SHEET_LIMITS.downloadMinutes': coveredBy('tests/api/export.test.ts', 'and after a few minutes'),
};
