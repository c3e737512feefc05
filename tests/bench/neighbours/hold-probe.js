// Loaded into the server. Each connection to `HOLD_SOCKET` gets the longest hold of its event loop since the last, in
// milliseconds. The time that its thread waited for a core is left out: others' work causes that, not the server's code.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { isMainThread } from 'node:worker_threads';

const INTERVAL = 5;

function ownTime() {
  const waitedNanoseconds = readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[1];
  return performance.now() - waitedNanoseconds / 1e6;
}

if (isMainThread && process.argv.includes('serve')) {
  let [last, longest] = [ownTime(), 0];
  setInterval(() => {
    const now = ownTime();
    [last, longest] = [now, Math.max(longest, now - last - INTERVAL)];
  }, INTERVAL).unref();

  createServer((socket) => {
    socket.end(String(longest));
    longest = 0;
  })
    .listen(process.env.HOLD_SOCKET)
    .unref();
}
