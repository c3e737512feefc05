import { coveredBy, type Entries } from './entry.ts';

// To reach these takes minutes or gigabytes. The tests named here reach smaller caps through the same code.

const PROGRAMS = 'src/server/kernel/workers/run-program.test.ts';
const programTime = coveredBy(PROGRAMS, 'it ends at its cap on time');
const programMemory = coveredBy(PROGRAMS, 'it gets no more memory than its cap');

export const elsewhere: Entries = {
  'VIDEO_LIMITS.probeSeconds': programTime,
  'VIDEO_LIMITS.probeMegabytes': programMemory,
  'VIDEO_LIMITS.megabytes': programMemory,
  'VIDEO_LIMITS.baseSeconds': programTime,
  'VIDEO_LIMITS.secondsPerSecond': programTime,
  'VIDEO_LIMITS.mostSeconds': programTime,
  'CONVERSION_LIMITS.office.seconds': programTime,
  'CONVERSION_LIMITS.office.megabytes': programMemory,
  'SHEET_LIMITS.downloadMinutes': coveredBy('tests/api/export.test.ts', 'and after a few minutes'),
};
