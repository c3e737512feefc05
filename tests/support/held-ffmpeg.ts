import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FFMPEG } from './converters.ts';
import { scratchFolder } from './scratch.ts';

/** The real ffmpeg, for `FFMPEG_PATH`. While it is held, it reads a conversion's input at a tenth of its playing speed. */
export function heldFfmpeg() {
  const folder = scratchFolder();
  const [path, flag, record] = ['ffmpeg', 'held', 'pid'].map((name) => join(folder.path, name));
  const script = `#!/bin/sh
case "$*" in *-progress*) if [ -e "${flag}" ]; then echo $$ >"${record}"; set -- -readrate 0.1 "$@"; fi;; esac
exec "${FFMPEG}" "$@"`;
  writeFileSync(path, script, { mode: 0o755 });
  symlinkSync(join(dirname(FFMPEG), 'ffprobe'), join(folder.path, 'ffprobe'));

  return {
    path,
    remove: () => folder.remove(),
    hold() {
      rmSync(record, { force: true });
      writeFileSync(flag, '');
    },
    /** For the runs that start from now on. */
    release: () => rmSync(flag, { force: true }),
    /** Whether the one that was last held still runs. One that has ended may wait for a parent to collect it. */
    isRunning() {
      const pid = existsSync(record) && Number(readFileSync(record, 'utf8'));
      try {
        return (
          Boolean(pid) &&
          process.kill(pid, 0) &&
          !(existsSync('/proc') && /\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))
        );
      } catch {
        return false;
      }
    },
  };
}
