import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { runProgram } from './run-program.ts';

const node = (code: string, options = {}) =>
  runProgram(process.execPath, ['-e', code], { folder: tmpdir(), seconds: 60, megabytes: 1024, ...options });

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test("a program's arguments stay text, and it gets none of the server's settings", async () => {
  process.env.SECRET_KEY = 'secret';
  const result = await node('console.log("$HOME `id`", process.env.SECRET_KEY); console.error("no"); process.exit(3)');
  delete process.env.SECRET_KEY;
  expect(result).toEqual({ outcome: 'failed', stdout: '$HOME `id` undefined\n', stderr: 'no\n' });
});

test('it ends at its cap on time', async () => {
  expect((await node('setInterval(() => {}, 1000)', { seconds: 0.2 })).outcome).toBe('timeout');
});

test.runIf(process.platform === 'linux')('it gets no more memory than its cap', async () => {
  const allocate = (megabytes: number) => node(`Buffer.alloc(${megabytes} * 2 ** 20)`);
  expect([(await allocate(100)).outcome, (await allocate(1500)).outcome]).toEqual(['ok', 'failed']);
});

test('cancelling ends what it has started too', async () => {
  const cancelling = new AbortController();
  let pid: number;
  const onLine = (line: string) => {
    pid = Number(line);
    cancelling.abort();
  };
  const running = node('console.log(child_process.spawn("sleep", ["600"]).pid)', { signal: cancelling.signal, onLine });
  await expect(running).rejects.toThrow('aborted');
  await expect.poll(() => isRunning(pid), { timeout: 15_000 }).toBe(false);
});
