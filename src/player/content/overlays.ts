import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Manifest } from '#contract/schemas/screen.ts';
import { type Dependencies, type LoadedPublication, Publications } from './publications.ts';

const PREFIX = 'overlay/';
const KINDS = ['takeovers', 'campaigns'] as const;
type Kind = (typeof KINDS)[number];

const keyOf = (kind: Kind, id: number): string => `${PREFIX}${kind}/${id}`;

/** The publications of a screen's takeovers and campaigns. Each is received as a channel's is, and beside it. It has no DOM. */
export class Overlays {
  readonly #byKey = signal(new Map<string, Publications>());
  readonly loaded: ReadonlySignal<LoadedPublication[]> = computed(() =>
    [...this.#byKey.value.values()].flatMap(({ loaded }) => loaded.value ?? []),
  );
  readonly fault: Publications['fault'] = computed(() =>
    [...this.#byKey.value.values()].map(({ fault }) => fault.value).find(Boolean),
  );
  #stopped = false;

  constructor(private readonly dependencies: Dependencies) {
    // A power cut may have come between the end of an overlay and its clearing.
    void dependencies.store.keys(PREFIX).then(
      (keys) => {
        for (const key of keys) if (!this.#stopped && !this.#byKey.peek().has(key)) this.#add(key, key).want(null);
      },
      () => {},
    );
  }

  of(kind: Kind, id: number): LoadedPublication | undefined {
    return this.#byKey.value.get(keyOf(kind, id))?.loaded.value;
  }

  /** Works towards those that a manifest names, and clears the others. */
  want(manifest: Pick<Manifest, Kind> | undefined): void {
    const wanted = new Map<string, string>();
    for (const kind of KINDS) {
      for (const { id, digest } of manifest?.[kind] ?? []) {
        if (!digest) continue;
        const key = keyOf(kind, id);
        wanted.set(key, digest);
        // A browser has few connections, which many campaigns must not take from a takeover.
        if (!this.#byKey.peek().has(key)) this.#add(key, kind === 'campaigns' ? kind : key);
      }
    }
    for (const [key, publications] of this.#byKey.peek()) publications.want(wanted.get(key) ?? null);
  }

  retry(): void {
    for (const publications of this.#byKey.peek().values()) publications.retry();
  }

  check(): void {
    for (const publications of this.#byKey.peek().values()) publications.check();
  }

  stop(): void {
    this.#stopped = true;
    for (const publications of this.#byKey.peek().values()) publications.stop();
  }

  #add(key: string, lane: string): Publications {
    const added = new Publications(this.dependencies, { key, lane, keepsPrevious: false });
    this.#byKey.value = new Map([...this.#byKey.peek(), [key, added]]);
    return added;
  }
}
