import { SECOND } from './constants.ts';

/**
 * The rules that the live socket and the screens' socket share. The first message authenticates and is answered with
 * `ready`. The client then sends a `heartbeat` at intervals, and each is answered with `alive`.
 */
export const HEARTBEAT_INTERVAL = 30 * SECOND;
export const CLOSE_CODE = { badMessage: 4400, unauthenticated: 4401, silent: 4408 } as const;

export type SocketSignal = { type: 'ready' } | { type: 'alive' };

const RECONNECT_DELAY = { first: SECOND / 2, longest: 20 * SECOND };

/** Doubles with each failure, and is spread at random so that a fleet does not come back all at once. */
export function reconnectDelay(failures: number, random: number = Math.random()): number {
  return Math.min(RECONNECT_DELAY.first * 2 ** failures, RECONNECT_DELAY.longest) * (0.5 + random / 2);
}

export interface SocketOptions<Incoming> {
  open(): WebSocket;
  /** The credential for the first message. The console has none here: it relies on its cookie. */
  token(): Promise<string | undefined> | string | undefined;
  onReady(): void;
  onMessage(message: Incoming): void;
  /** Called when a connection that was ready is lost, and whenever the server refuses the credential. */
  onLost(): void;
}

export interface LastingSocket {
  isReady(): boolean;
  close(): void;
}

/** The client's half of those rules: a socket that stays open by reconnecting, and notices a dead line. */
export function keepSocketOpen<Incoming extends { type: string }>(options: SocketOptions<Incoming>): LastingSocket {
  let socket: WebSocket | undefined;
  let ready = false;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
    ready = false;
  }

  function reconnect(code?: number): void {
    const lost = ready || code === CLOSE_CODE.unauthenticated;
    release();
    timer = setTimeout(connect, reconnectDelay(failures++));
    if (lost) options.onLost();
  }

  function connect(): void {
    const opened = options.open();
    let answered = false;
    socket = opened;

    const beat = (): void => {
      if (!answered) return reconnect();
      answered = false;
      opened.send(JSON.stringify({ type: 'heartbeat' }));
      timer = setTimeout(beat, HEARTBEAT_INTERVAL);
    };
    timer = setTimeout(beat, HEARTBEAT_INTERVAL);

    opened.onerror = () => {}; // `close` follows.
    opened.onclose = (event) => reconnect(event.code);
    opened.onopen = async () => {
      try {
        const token = await options.token();
        if (socket === opened) opened.send(JSON.stringify({ type: 'authenticate', token }));
      } catch {
        if (socket === opened) reconnect();
      }
    };
    opened.onmessage = (event) => {
      const message = JSON.parse(String(event.data)) as Incoming;
      answered = true;
      if (message.type === 'ready') {
        ready = true;
        failures = 0;
        options.onReady();
      } else if (message.type !== 'alive') options.onMessage(message);
    };
  }

  connect();
  return { isReady: () => ready, close: release };
}
