import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { useServer } from '../support/test-server.ts';
import { narrowings } from './narrowing.ts';
import { releases, surfaceOf } from './releases.ts';
import { currentSurface } from './surface.ts';

const world = useServer({ empty: true, env: { METRICS_TOKEN: 'm'.repeat(16) } });

test('this version is on record; if not, run `npm run record`', () => {
  expect(releases()).toContain(manifest.version);
});

test.each(releases())('nothing that %s offered is gone or narrower', async (version) => {
  const [before, now] = [surfaceOf(version), await currentSurface(world.server)];
  expect([
    ...before.names.filter((name) => !now.names.includes(name)).map((name) => `${name}: is gone`),
    ...Object.entries(before.shapes).flatMap(([name, shape]) => narrowings(name, shape, now.shapes[name])),
  ]).toEqual([]);
});
