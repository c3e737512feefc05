import { setTimeout } from 'node:timers/promises';
import { Agent, type Reply } from '../../support/agent.ts';
import { pdfOf, upload } from '../../support/media-files.ts';
import { publisher } from '../../support/publishing.ts';
import { pairedScreen } from '../../support/screen.ts';
import { exported } from '../../support/sheets.ts';

// The other account, in a process of its own, so that preparing a heavy call never delays its stopwatch.

export type Times = Record<'read' | 'sync' | 'signIn' | 'write' | 'export' | 'pdf', number[]>;

async function succeeded(call: Promise<Pick<Reply, 'status' | 'body'>>) {
  const { status, body } = await call;
  if (status !== 200) throw new Error(`The other account got ${status}: ${body.message}`);
}

async function actAt(url: string) {
  const user = await new Agent(url).signIn('other@example.com');
  const [content, screen] = [publisher(user), await pairedScreen(user)];
  const playlist = await content.playlist([await content.image('red')], 5);
  await content.publish(
    await content.create('channels', { layout_id: await content.layout(), device_ids: [screen.id] }),
  );
  let serial = 0;

  const actions: Record<keyof Times, () => Promise<unknown>> = {
    read: () => succeeded(user.get('/devices')),
    sync: () => succeeded(screen.sync()),
    signIn: () => succeeded(new Agent(url).login('other@example.com')),
    write: () => content.change('playlists', playlist, { name: `Offers ${serial++}` }),
    export: () => exported(user, {}),
    // Each differs, as a file that is stored already might be spared its work.
    pdf: () => succeeded(upload(user, 'page.pdf', pdfOf(`0 0 ${serial++ / 1e6}`))),
  };

  async function measureUntil(stop: AbortSignal) {
    const times = Object.fromEntries(Object.keys(actions).map((name) => [name, []])) as Times;
    async function measure(name: keyof Times) {
      const start = performance.now();
      await actions[name]();
      times[name].push(performance.now() - start);
    }
    /** Calls start on time even while earlier ones wait, or a stall would count as one slow call among many quick ones. */
    async function every(pause: number, name: keyof Times) {
      const calls = [];
      for (; !stop.aborted; await setTimeout(pause * (0.5 + Math.random()))) calls.push(measure(name));
      await Promise.all(calls);
    }
    async function files() {
      while (!stop.aborted)
        for (const name of ['export', 'pdf'] as const) await measure(name).then(() => setTimeout(500));
    }
    await Promise.all([every(50, 'read'), every(50, 'sync'), every(100, 'write'), every(250, 'signIn'), files()]);
    return times;
  }

  let stop: AbortController;
  process.on('message', async (message) => {
    if (message === 'stop') return stop.abort();
    stop = new AbortController();
    process.send(await measureUntil(stop.signal));
  });
  process.on('disconnect', () => process.exit());
  process.send('ready');
}

if (process.send) await actAt(process.argv[2]);
