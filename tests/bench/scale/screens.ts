import { Pool } from 'undici';
import { WebSocket as NodeSocket } from 'ws';
import { PLAYER_API_BASE } from '#contract/constants.ts';
import type { Manifest, ToScreen } from '#contract/schemas/screen.ts';
import { keepSocketOpen, reconnectDelay } from '#contract/socket.ts';
import { syncDelay, withPushed } from '#player/pushed.ts';

// A process of simulated screens. Each keeps its socket and reads its messages by the player's own code. It syncs, fetches a
// new publication and reports its receipt when the player does, and waits for no other screen. Their calls share kept-alive
// connections, as they would behind a proxy.

export const REPORT = { platform: 'Simulated', width: 1920, height: 1080, supportedFeatures: ['takeovers'] };
export const secretOf = (index: number) => `simulated-${index}`;

/** A screen is `told` by any message, and `covered` once it holds a takeover's text. */
export type Goal = 'connected' | 'told' | 'covered' | 'manifest' | 'received';

function simulate(url: string, count: number, bare: boolean) {
  const pool = new Pool(url, { connections: 256 });
  const reached = new Map<Goal, Set<number>>();

  function reach(goal: Goal, index: number) {
    if (reached.get(goal)?.add(index).size !== count) return;
    reached.delete(goal);
    process.send({ goal, at: performance.timeOrigin + performance.now() });
  }

  function start(index: number) {
    const authorization = `Bearer ${secretOf(index)}`;
    let manifest: Manifest | undefined;
    let received: { channel_id: number; published_at: string } | undefined;
    /** It holds something that it has not yet reported. */
    let unreported = false;
    let pushed: ToScreen[] = [];
    let soon: NodeJS.Timeout | undefined;
    let [syncing, again, failures] = [false, false, 0];

    async function call(path: string, body?: object) {
      const headers = { authorization, ...(body && { 'content-type': 'application/json' }) };
      const reply = await pool.request({
        path: PLAYER_API_BASE + path,
        method: body ? 'POST' : 'GET',
        headers,
        body: JSON.stringify(body),
      });
      const answer = (await reply.body.json()) as any;
      if (reply.statusCode !== 200) throw new Error(answer.message);
      return answer;
    }

    function hold(next: Manifest) {
      const before = manifest;
      manifest = next;
      if (next.takeovers?.[0].id !== before?.takeovers?.[0].id) {
        unreported = true;
        reach('covered', index);
      }
      if (next.publication.published_at === before?.publication.published_at) return;
      reach('manifest', index);
      void receive(next.publication);
    }

    async function receive({ digest, ...edition }: Manifest['publication']) {
      const fetched = await call(`/publications/${digest}`).catch(() => {});
      if (edition.published_at !== manifest.publication.published_at) return;
      if (!fetched) return void setTimeout(receive, reconnectDelay(1), manifest.publication);
      [received, unreported] = [edition, true];
      void sync();
    }

    async function sync() {
      if (bare) return reach('connected', index);
      again = syncing;
      if (syncing) return;
      clearTimeout(soon);
      const reporting = unreported;
      [syncing, unreported, pushed, soon] = [true, false, [], undefined];
      try {
        const takeovers = manifest?.takeovers?.map(({ id }) => id);
        const report = { ...REPORT, received, takeovers, retry: failures > 0 || undefined };
        const answer = await call('/sync', report);
        failures = 0;
        hold(pushed.reduce(withPushed, answer));
        if (reporting) reach('received', index);
        if (socket.isReady() && report.received?.published_at === manifest.publication.published_at)
          reach('connected', index);
      } catch {
        unreported ||= reporting;
        setTimeout(sync, reconnectDelay(failures++));
      }
      syncing = false;
      if (again) void sync();
    }

    function hear(message: ToScreen) {
      reach('told', index);
      if (bare) return;
      pushed.push(message);
      const next = manifest && withPushed(manifest, message);
      if (next === manifest) return void sync();
      hold(next);
      soon ??= setTimeout(sync, syncDelay());
    }

    const socket = keepSocketOpen({
      open: () => new NodeSocket(`${url.replace('http', 'ws')}${PLAYER_API_BASE}/socket`) as any,
      token: () => secretOf(index),
      onReady: sync,
      onLost: () => bare || sync(),
      onMessage: hear,
    });
  }

  process.on('message', (goals: Goal[]) => {
    for (const goal of goals) reached.set(goal, new Set());
    process.send({ goal: 'watching' });
  });
  process.on('disconnect', () => process.exit());
  reached.set('connected', new Set());
  for (let index = 0; index < count; index++) setTimeout(start, index, index);
}

if (process.send) simulate(process.argv[2], Number(process.argv[3]), process.argv[4] === 'bare');
