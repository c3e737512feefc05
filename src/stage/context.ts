import type { Hours } from '#contract/schemas/hours.ts';
import type { Canvas, ZoneOf } from '#contract/schemas/layout.ts';
import type { Content, Play, Playable, Source } from '#contract/schemas/publication.ts';
import type { Weather } from '#contract/schemas/weather.ts';
import type { Interaction } from '#contract/schemas/zone-parts.ts';
import type { DeviceValues } from '#domain/device-fields.ts';
import type { Rotation } from '#domain/playback.ts';
import type { Timing } from '#domain/programme.ts';
import type { ZoneKindName } from '#zones/list.ts';

/** How a visitor gets from one layout to another on a real screen. */
export interface Navigation {
  /** Whether a visitor has opened this layout. */
  opened: boolean;
  /** Undefined for a layout that cannot be opened. */
  nameOf(layoutId: number): string | undefined;
  open(interaction: Interaction): void;
  /** Keeps an opened layout from returning as idle, until the returned function is called. */
  hold(): () => void;
  /** Has the player's page loaded anew, as soon as nothing holds the layout and the page is sure to come back. */
  reloadPage(): void;
}

/** What a zone can do on a real screen. Paths are those of the player's API. */
export interface ScreenPort {
  /** Rejects with the server's refusal as `data`, or with none if it cannot be reached. */
  call<Reply>(path: string, body?: object): Promise<Reply>;
  /** The same, for an answer that is a file. */
  fetchFile(path: string, body?: object): Promise<Blob>;
  /** Resolves once the call is stored. It is made as soon as it can be, and may be made twice. */
  send(path: string, body: object): Promise<void>;
  /** Writes into the screen's log. */
  note(event: string): void;
}

/** `due` is when it began by the clock, if it followed the clock. Only a layout within a playlist names itself. */
type ZonePlay = Omit<Play, 'layout_id' | 'layout_name'> & Partial<Play> & { due?: number };

/** The device that a stage draws for. */
export interface StageDevice {
  values: DeviceValues;
  position?: { latitude: number; longitude: number };
}

/** What a stage gets from where it runs: a screen, or an editor. */
export interface StageContext {
  content: Content & { sources?: Record<string, Source> };
  urlOf(hash: string): string;
  /** For a page that is not the server's own. */
  serverUrl?: string;
  /** A screen's own copy of a built-in font's file. Without this it comes from the server. */
  fontFile?(name: string): Promise<Blob>;
  /** Milliseconds since 1970. */
  now(): number;
  /** Without one, a zone starts at its beginning when it appears: in a preview, or when a visitor opens it. */
  timingOf?(place: number): Timing | undefined;
  /** The campaigns that join a zone's playlist. */
  rotationsOf?(place: number): Rotation[];
  /** Without one, `{device.name}` and its like show as typed. */
  device?: StageDevice;
  timezone: string;
  language: string;
  /** Whether a media item may play at this moment. */
  allows(media: Playable): boolean;
  /** Whether this moment lies within an item's hours. */
  inHours(hours: Hours): boolean;
  /** From 0, which mutes, to 1. */
  volume: number;
  /** Shows the first of everything, and moves nothing. */
  still?: boolean;
  /** For a small still picture: stands in for every file, and leaves web pages unloaded. */
  thumbnailOf?(media: Playable): string | undefined;
  /** At the device's position. A preview without it shows a sample. */
  weather?: Weather;
  /** Whether the server is out of reach. */
  isOffline?(): boolean;
  /** Missing in a preview, which takes no input. */
  screen?: ScreenPort;
  navigation?: Navigation;
  onPlayed?(play: ZonePlay): void;
  /** An item could not be played, and was skipped. With `heldElsewhere`, another zone has the same video loaded. */
  onBroken?(media: Playable, cause: string, heldElsewhere: boolean): void;
  /** Each time that a video with sound starts: whether the browser let it. */
  onSound?(blocked: boolean): void;
}

/** What a zone needs of the stage on which it draws a layout of its own. */
interface InnerStage {
  prepare(layout: Canvas, context: StageContext): Promise<void>;
  show(layout: Canvas, context: StageContext): Promise<boolean>;
  halt(): void;
  destroy(): void;
}

/** What a zone gets from its stage. Its context and its place may change while it runs. */
export interface Scene {
  context: StageContext;
  /** The zone's place in its layout's list. */
  place: number;
  createStage(container: HTMLElement): InnerStage;
}

/** A zone on a stage. It is mounted unseen, and started once all of its layout's zones are ready. */
export interface ZoneHandle {
  /** Never rejects. */
  ready?: Promise<unknown>;
  start?(): void;
  /** The context has changed. */
  update?(): void;
  /** It is about to go: it ends its plays and frees its decoders, but its picture stays until it is stopped. */
  halt?(): void;
  stop?(): void;
}

/** Draws one kind of zone. Its `view.ts` exports it. */
export interface ZoneView<Kind extends ZoneKindName> {
  /** Fetches its code, if that comes on demand. */
  load?(): Promise<unknown>;
  /** Fills `box`, whose size is in the layout's pixels and may change. */
  mount(box: HTMLElement, zone: ZoneOf<Kind>, scene: Scene): ZoneHandle;
}
