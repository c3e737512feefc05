import { type ReadonlySignal, signal } from '@preact/signals';
import { type FetchError, type FetchOptions, ofetch } from 'ofetch';
import { MINUTE, PLAYER_API_BASE, SECOND } from '#contract/constants.ts';
import type { CommandResult, Order } from '#contract/schemas/command.ts';
import type {
  Claim,
  FileKind,
  NewPairing,
  RunReport,
  ServerTime,
  SyncReply,
  SyncRequest,
  ToScreen,
} from '#contract/schemas/screen.ts';
import { HEARTBEAT_INTERVAL, keepSocketOpen, type LastingSocket, reconnectDelay } from '#contract/socket.ts';
import type { ClockReading } from './clock.ts';
import { download } from './content/download.ts';
import { credentialOf, type Paired, type PairingState } from './pairing-state.ts';
import { syncDelay, withPushed } from './pushed.ts';

/** How often to ask unprompted. Push is only a hint, and some networks let no socket through. */
const POLL = {
  pairing: { pushed: HEARTBEAT_INTERVAL, unpushed: 0.8 * SECOND },
  paired: { pushed: 4 * MINUTE, unpushed: HEARTBEAT_INTERVAL },
};

type Options = Pick<FetchOptions, 'method' | 'responseType' | 'timeout'>;

/** What a screen says of itself in each sync. */
export type Status = Omit<SyncRequest, 'results' | 'retry' | 'run'>;

/** The commands that one sync brought. */
export interface CommandBatch {
  orders: Order[];
  /** How far this sync has put the clock forward. */
  correctedBy: number;
  answer(result: CommandResult): void;
}

/** What the link needs from the thing that it runs in: a browser, or a simulation. */
export interface LinkEnvironment {
  serverUrl: string;
  report(): Status;
  /** The next sync waits for it, so that no command is collected just before a restart and lost in it. */
  runCommands(delivery: CommandBatch): Promise<void>;
  /** Gives how far the clock has moved. */
  onClockReading(reading: ClockReading): number;
  openSocket(url: string): WebSocket;
  load(): PairingState | undefined;
  save(pairingState: PairingState): void;
}

/** A screen's side of the device protocol: pairing, syncing, heartbeats and reconnecting. It has no DOM. */
export class ScreenLink {
  readonly #pairingState = signal<PairingState>({ name: 'new' });
  readonly #reachable = signal(true);
  readonly pairingState: ReadonlySignal<PairingState> = this.#pairingState;
  /** Whether the last call reached the server. */
  readonly reachable: ReadonlySignal<boolean> = this.#reachable;

  readonly #run: RunReport = { id: crypto.getRandomValues(new Uint32Array(2)).join('-') };
  /** When the server has asked for the next sync. */
  #syncIn: number | undefined;
  #socket: { token: string; connection: LastingSocket } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #soon: ReturnType<typeof setTimeout> | undefined;
  /** What the socket has brought since the last sync was sent, and its answer may lack. */
  #pushed: ToScreen[] = [];
  #delivery: CommandBatch | undefined;
  #failures = 0;
  #answered = false;
  #state: 'idle' | 'syncing' | 'syncing-again' | 'stopped' = 'idle';

  constructor(private readonly environment: LinkEnvironment) {
    this.#pairingState.value = environment.load() ?? { name: 'new' };
  }

  /** Asks the server now. While a call is under way, one more follows it. */
  sync(): void {
    if (this.#state === 'syncing') this.#state = 'syncing-again';
    if (this.#state !== 'idle') return;
    clearTimeout(this.#timer);
    clearTimeout(this.#soon);
    this.#soon = undefined;
    this.#state = 'syncing';
    void this.#step().then((pause) => {
      if (this.#state === 'stopped') return;
      this.#timer = setTimeout(() => this.sync(), this.#state === 'syncing-again' ? 0 : pause);
      this.#state = 'idle';
      this.#connect();
    });
  }

  /** Asks the server within some seconds, unless something else does so first. */
  syncSoon(): void {
    if (this.#state !== 'stopped') this.#soon ??= setTimeout(() => this.sync(), syncDelay());
  }

  stop(): void {
    this.#state = 'stopped';
    clearTimeout(this.#soon);
    clearTimeout(this.#timer);
    this.#socket?.connection.close();
  }

  hasSocket(): boolean {
    return this.#socket?.connection.isReady() ?? false;
  }

  /** Unlike `reachable`, this is false until the server has first answered. */
  isOnline(): boolean {
    return this.#answered && this.#reachable.peek();
  }

  download(path: string, from: number, signal: AbortSignal): ReturnType<typeof download> {
    const url = this.environment.serverUrl + PLAYER_API_BASE + path;
    return download(url, credentialOf(this.#pairingState.peek()) ?? '', from, signal);
  }

  /** A call with the screen's secret. By default it is a POST. */
  call<Reply>(path: string, body?: object, options?: Options): Promise<Reply> {
    return this.#post<Reply>(path, credentialOf(this.#pairingState.peek()), body, options);
  }

  /** Resolves only once the server has said that it has what was sent. */
  async deliver(path: string, body: object): Promise<void> {
    const reply = await this.call<{ success?: true }>(path, body);
    if (!reply.success) throw new Error('Something else answered for the server');
  }

  async upload(kind: FileKind, content: Blob): Promise<void> {
    await this.call(`/${kind}`, content);
  }

  /** How many milliseconds the server takes to answer. */
  async ping(): Promise<number> {
    const asked = performance.now();
    await ofetch(`${this.environment.serverUrl}/healthz`, { retry: false, timeout: 10 * SECOND });
    return Math.round(performance.now() - asked);
  }

  async readClock(): Promise<void> {
    const asked = performance.now();
    this.#readTime((await this.#post<ServerTime>('/time')).time, asked);
  }

  #readTime(time: number, asked: number): number {
    if (!Number.isFinite(time) || this.#state === 'stopped') return 0;
    return this.environment.onClockReading({ time, asked, answered: performance.now() });
  }

  #post<Reply>(path: string, token?: string, body?: object, options?: Options): Promise<Reply> {
    const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
    return ofetch<Reply>(this.environment.serverUrl + PLAYER_API_BASE + path, {
      method: 'POST',
      headers,
      body,
      timeout: 20 * SECOND,
      ...(options as FetchOptions<'json'>),
    });
  }

  async #exchange({ secret, results, run: previous }: Paired, report: Status): Promise<Paired> {
    const asked = performance.now();
    const {
      commands: orders,
      time,
      sync_in,
      ...manifest
    } = await this.#post<SyncReply>('/sync', secret, {
      ...report,
      results,
      run: { ...this.#run, previous },
      retry: this.#failures > 0 || undefined,
    });
    // A hotel's login page answers with 200 too, and must not replace the manifest.
    if (!Array.isArray(orders)) throw new Error('Something else answered for the server');
    const correctedBy = this.#readTime(time, asked);
    if (orders.length > 0) this.#delivery = { orders, correctedBy, answer: (result) => this.#keep(result) };
    [this.#run.last_answer, this.#syncIn] = [time, sync_in];
    return { name: 'paired', secret, run: this.#run.id, manifest: this.#pushed.reduce(withPushed, manifest) };
  }

  /** A message of another type is of a newer server, and is passed over. */
  #hear(message: ToScreen): void {
    if (message.type !== 'changed' && message.type !== 'takeover') return;
    const pairingState = this.#pairingState.value;
    this.#pushed.push(message);
    if (pairingState.name !== 'paired' || !pairingState.manifest) return this.sync();
    const manifest = withPushed(pairingState.manifest, message);
    if (manifest === pairingState.manifest) return this.sync();
    this.syncSoon();
    this.#pairingState.value = { ...pairingState, manifest };
    this.environment.save(this.#pairingState.value);
    // Only a sync names the sources that a takeover's layout shows.
    if (message.type === 'takeover' && message.takeover.digest) this.sync();
  }

  #keep(result: CommandResult): void {
    const pairingState = this.#pairingState.value as Paired;
    this.#pairingState.value = { ...pairingState, results: [...(pairingState.results ?? []), result] };
    this.environment.save(this.#pairingState.value);
  }

  async #ask(pairingState: PairingState): Promise<PairingState> {
    const report = this.environment.report();
    try {
      if (pairingState.name === 'new')
        return {
          ...pairingState,
          name: 'pairing',
          ...(await this.#post<NewPairing>('/pairings', pairingState.former, report)),
        };
      if (pairingState.name === 'paired') return await this.#exchange(pairingState, report);
      const { secret } = await this.#post<Claim>('/claim', pairingState.token);
      return secret ? { name: 'paired', secret } : pairingState;
    } catch (error) {
      // The secret is the original's, so a copy keeps none to go back to.
      if ((error as FetchError).data?.code === 'copy_unpaired') return { name: 'new' };
      // Only our own server's word unpairs a screen, never a 401 from a proxy or a hotel's login page.
      if ((error as FetchError).data?.code !== 'unauthenticated') throw error;
      // Another tab of this browser may have moved on first.
      const stored = this.environment.load();
      if (stored && credentialOf(stored) !== credentialOf(pairingState)) return stored;
      if (pairingState.name === 'paired') return { name: 'new', former: pairingState.secret };
      return pairingState.former ? { name: 'paired', secret: pairingState.former } : { name: 'new' };
    }
  }

  /** Gives the pause before the next step. */
  async #step(): Promise<number> {
    const before = this.#pairingState.value;
    [this.#syncIn, this.#pushed] = [undefined, []];
    try {
      const after = await this.#ask(before);
      if (after !== before) this.environment.save(after);
      this.#pairingState.value = after;
      this.#reachable.value = true;
      [this.#failures, this.#answered] = [0, true];
      const delivery = this.#delivery;
      this.#delivery = undefined;
      if (delivery) await this.environment.runCommands(delivery);
      if (delivery || after.name === 'new' || after.name !== before.name) return 0;
      return this.#syncIn ?? POLL[after.name][this.hasSocket() ? 'pushed' : 'unpushed'];
    } catch {
      this.#reachable.value = false;
      return reconnectDelay(this.#failures++);
    }
  }

  /** Keeps one socket open with whichever credential is current. */
  #connect(): void {
    const token = credentialOf(this.#pairingState.value);
    if (token === this.#socket?.token) return;
    this.#socket?.connection.close();
    this.#socket = undefined;
    if (!token) return;

    const url = `${this.environment.serverUrl.replace(/^http/, 'ws')}${PLAYER_API_BASE}/socket`;
    const sync = (): void => this.sync();
    let attempts = 0;
    const open = (): WebSocket => {
      const socket = this.environment.openSocket(url);
      // The server may go between a sync and its socket. One that was never ready is not reported as lost.
      if (attempts++ === 0) socket.addEventListener('close', sync);
      return socket;
    };
    const connection = keepSocketOpen<ToScreen>({
      open,
      token: () => token,
      onReady: sync,
      onLost: sync,
      onMessage: (message) => this.#hear(message),
    });
    this.#socket = { token, connection };
  }
}
