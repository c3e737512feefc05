import type { Media } from '#contract/schemas/media.ts';
import type { TextKey, TextValues } from '#contract/texts.ts';
import type { LocalFile } from '#server/kernel/files/files.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';
import type { Settings } from '#server/kernel/platform/settings.ts';
import type { Lane } from '#server/kernel/tasks/task.ts';
import type { Claim } from '#server/kernel/workers/lanes.ts';
import { isDiskFull } from '#server/kernel/workers/messages.ts';

export const THUMBNAIL_SIDE = 320;
/** For the first look at an upload, which its request waits for. */
export const UPLOAD_LANE = 'uploads';

/** What a list shows of a file. */
export interface Facts extends Pick<Media, 'kind'>, Partial<Pick<Media, 'width' | 'height' | 'duration'>> {}

/** An upload as screens will get it. */
export interface Rendition extends Facts {
  files: LocalFile[];
  thumbnail?: LocalFile;
}

/** A file in a scratch folder, which is also the place for all that is made of it. */
export interface Source extends Pick<Claim, 'account' | 'signal'> {
  path: string;
  settings: Settings;
}

export const claimOf = ({ account, signal }: Omit<Source, 'settings'>): Claim => ({ account, signal });

/** Makes a rendition, in a task. It throws a `Refusal` for a file that cannot have one; any other error is tried again. */
export interface Converter {
  /** Stored with its tasks. */
  name: string;
  lane: Lane;
  /** `onProgress` takes the share that is done, from 0 to 1, as often as is convenient. */
  convert(source: Source, onProgress: (share: number) => void): Promise<Rendition>;
}

export interface Unconverted extends Facts {
  converter: Converter;
  /** Takes the place of the converter's. */
  thumbnail?: LocalFile;
}

/** What the first look at an upload finds: that it can play at once, or what will convert it. */
export type Examined = Rendition | Unconverted;

export function unplayable(text: TextKey, values?: TextValues): Refusal {
  return new Refusal(415, 'unplayable', { text, values });
}

/** Blames the file for a decoder's error, unless that names another cause. */
export function damaged(error: unknown): never {
  throw error instanceof Refusal || isDiskFull(error) ? error : unplayable('uploads.damaged');
}
