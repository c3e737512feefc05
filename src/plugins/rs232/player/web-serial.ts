// As much of Web Serial as the player uses. TypeScript's own library lacks it.

export interface SerialPort {
  readonly readable: ReadableStream<Uint8Array> | null;
  readonly writable: WritableStream<Uint8Array> | null;
  open(options: {
    baudRate: number;
    dataBits: number;
    stopBits: number;
    parity: string;
    flowControl: string;
  }): Promise<void>;
  close(): Promise<void>;
  forget?(): Promise<void>;
}

export interface Serial extends EventTarget {
  /** Those that were granted and are plugged in. */
  getPorts(): Promise<SerialPort[]>;
  /** Needs a click or a key press, and rejects if nothing is chosen. */
  requestPort(): Promise<SerialPort>;
}
