import { Pool } from 'undici';
import { WebSocket as NodeSocket } from 'ws';
import { PLAYER_API_BASE } from '#contract/constants.ts';
import { keepSocketOpen, reconnectDelay } from '#contract/socket.ts';

// A process of simulated screens. Each keeps its socket by the player's own code, and syncs, fetches a new publication
// and reports its receipt as the player does. Their calls share kept-alive connections, as they would behind a proxy.

export const REPORT = { platform: 'Simulated', width: 1920, height: 1080, supportedFeatures: ['takeovers'] };
export const secretOf = (index: number) => `simulated-${index}`;

/** A screen is `told` by a hint, and `covered` by the message that holds a takeover's text. */
export type Goal = 'connected' | 'told' | 'covered' | 'manifest' | 'received';

function simulate(url: string, count: number, bare: boolean) {
  const pool = new Pool(url, { connections: 256 });
  const reached = new Map<Goal, Set<number>>();
  /** The screens share one core, which real ones do not. So none starts its call until the last has had its hint. */
  let held: (() => void)[] | undefined;

  function reach(goal: Goal, index: number) {
    if (reached.get(goal)?.add(index).size !== count) return;
    reached.delete(goal);
    process.send({ goal, at: performance.timeOrigin + performance.now() });
    if (goal !== 'told' && goal !== 'covered') return;
    const waiting = held ?? [];
    held = undefined;
    for (const sync of waiting) sync();
  }

  function start(index: number) {
    const authorization = `Bearer ${secretOf(index)}`;
    let received: { channel_id: number; published_at: string } | undefined;
    const takeovers: number[] = [];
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

    async function sync() {
      if (bare) return reach('connected', index);
      again = syncing;
      if (syncing) return;
      syncing = true;
      try {
        const report = { ...REPORT, received, takeovers, retry: failures > 0 || undefined };
        const { digest, ...edition } = (await call('/sync', report)).publication;
        failures = 0;
        if (edition.published_at !== received?.published_at) {
          reach('manifest', index);
          await call(`/publications/${digest}`);
          [received, again] = [edition, true];
        } else {
          reach('received', index);
          if (socket.isReady()) reach('connected', index);
        }
      } catch {
        setTimeout(sync, reconnectDelay(failures++));
      }
      syncing = false;
      if (again) void sync();
    }

    const socket = keepSocketOpen({
      open: () => new NodeSocket(`${url.replace('http', 'ws')}${PLAYER_API_BASE}/socket`) as any,
      token: () => secretOf(index),
      onReady: sync,
      onLost: () => bare || sync(),
      onMessage({ takeover }: any) {
        if (takeover) takeovers.push(takeover.id);
        if (!bare && !held?.push(sync)) void sync();
        reach(takeover?.text ? 'covered' : 'told', index);
      },
    });
  }

  process.on('message', (goals: Goal[]) => {
    for (const goal of goals) reached.set(goal, new Set());
    if (goals.includes('told') || goals.includes('covered')) held = [];
    process.send({ goal: 'watching' });
  });
  process.on('disconnect', () => process.exit());
  reached.set('connected', new Set());
  for (let index = 0; index < count; index++) setTimeout(start, index, index);
}

if (process.send) simulate(process.argv[2], Number(process.argv[3]), process.argv[4] === 'bare');
