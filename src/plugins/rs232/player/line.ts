import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { MINUTE } from '#contract/constants.ts';
import type { Source } from '#contract/schemas/publication.ts';
import type { Switches, Transmission } from '../schema.ts';
import { exchange } from './exchange.ts';
import type { Serial, SerialPort } from './web-serial.ts';

const PLUGGING = ['connect', 'disconnect'];

/** What a line needs from its screen. */
export interface LineDependencies {
  serial: Serial;
  sets: ReadonlySignal<(Source & Switches)[]>;
  on: ReadonlySignal<boolean>;
  note(event: string): void;
}

/** A screen's serial port. It sends one thing at a time, and keeps the equipment on and off with the screen. It has no DOM. */
export class SerialLine {
  readonly #port = signal<SerialPort | null | undefined>(undefined);
  /** Null if none is granted and plugged in; undefined until that is known. */
  readonly port: ReadonlySignal<SerialPort | null | undefined> = this.#port;

  /** By set, the state that its equipment was last told, and by which commands. */
  #told = new Map<number, string>();
  #queue: Promise<unknown> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;
  #stopped = false;
  readonly #stopFollowing: () => void;

  constructor(private readonly wiring: LineDependencies) {
    for (const event of PLUGGING) wiring.serial.addEventListener(event, this.#look);
    void this.#look();
    this.#stopFollowing = effect(() => {
      void [wiring.on.value, wiring.sets.value, this.#port.value];
      void this.#serially(() => this.#follow());
    });
  }

  /** Gives the reply in hex. */
  send(transmission: Transmission): Promise<string> {
    return this.#serially(() => this.#exchange(transmission));
  }

  /** Opens the browser's own chooser. The chosen port replaces any other. */
  async grant(): Promise<void> {
    const { serial, note } = this.wiring;
    const chosen = await serial.requestPort();
    for (const other of await serial.getPorts()) if (other !== chosen) await other.forget?.();
    note('A serial port was granted');
    this.#use(chosen);
  }

  stop(): void {
    this.#stopped = true;
    this.#stopFollowing();
    clearTimeout(this.#retry);
    for (const event of PLUGGING) this.wiring.serial.removeEventListener(event, this.#look);
  }

  readonly #look = async (): Promise<void> => {
    const ports = await this.wiring.serial.getPorts().catch(() => []);
    this.#use(ports.find((port) => port === this.#port.peek()) ?? ports[0] ?? null);
  };

  #use(port: SerialPort | null): void {
    if (port !== this.#port.peek()) this.#told = new Map();
    this.#port.value = port;
  }

  #serially<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => {});
    return turn;
  }

  async #exchange(transmission: Transmission): Promise<string> {
    const port = this.#port.peek();
    if (!port) throw new Error('No serial port is granted and plugged in');
    const reply = await exchange(port, transmission);
    this.wiring.note(`Serial: sent ${transmission.hex}, ${reply ? `got ${reply}` : 'no reply'}`);
    return reply;
  }

  async #follow(): Promise<void> {
    clearTimeout(this.#retry);
    if (this.#stopped || !this.#port.peek()) return;
    const [state, told] = [this.wiring.on.peek() ? ('on' as const) : ('off' as const), this.#told];
    for (const { id, name, port, [state]: commands } of this.wiring.sets.peek()) {
      const telling = JSON.stringify([state, port, commands]);
      if (told.get(id) === telling) continue;
      told.delete(id);
      try {
        for (const hex of commands) await this.#exchange({ port, hex });
        told.set(id, telling);
      } catch (error) {
        this.wiring.note(`Serial: "${name}" failed: ${error}`);
        clearTimeout(this.#retry);
        if (!this.#stopped) this.#retry = setTimeout(() => this.#serially(() => this.#follow()), MINUTE);
      }
    }
  }
}
