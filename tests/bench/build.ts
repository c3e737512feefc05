import { execSync } from 'node:child_process';
import { copyCheckout } from '../support/checkout.ts';
import { scratchFolder } from '../support/scratch.ts';
import { median, report, timed, within } from './measure.ts';

const FIRST_RELEASE = '720613e';
const RUNS = 3;

/** What a first `npm start` spends on building, against 1.0.0. Each has a checkout of its own, with its packages installed. */
export async function benchBuild() {
  const [ours, theirs] = [scratchFolder(), scratchFolder()];
  const run = (command: string, cwd = '.') => execSync(command, { cwd, stdio: 'pipe' });
  try {
    copyCheckout(ours.path);
    run(`git archive ${FIRST_RELEASE} | tar -x -C "${theirs.path}"`);
    for (const { path } of [ours, theirs]) run('npm ci --ignore-scripts', path);

    const [now, then] = [[], []];
    while (now.length < RUNS) {
      now.push(await timed(async () => run('npm run build -- server widgets console player', ours.path)));
      then.push(await timed(async () => run('npm run build', theirs.path)));
    }
    const [time, before] = [median(now), median(then)];
    report(
      'The build in a first `npm start`',
      `${(time / 1000).toFixed(1)} s, 1.0.0 ${(before / 1000).toFixed(1)} s: ${(time / before).toFixed(2)} (target 0.5)`,
      within(time / before, 0.5),
    );
  } finally {
    ours.remove();
    theirs.remove();
  }
}
