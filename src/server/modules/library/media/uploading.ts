import { LIMITS } from '#contract/limits.ts';
import type { UploadQuery } from '#contract/schemas/media.ts';
import { lockAccount } from '#server/kernel/database/locking.ts';
import { type KeepOptions, type KeptFile, keepFiles } from '#server/kernel/files/files.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { transact } from '#server/kernel/platform/platform.ts';
import { changeItem, createItem } from '#server/kernel/sections/editing.ts';
import { markDrafts } from '../content/uses.ts';
import { cancelConversionOf, startConversion } from './conversions.ts';
import { examine } from './formats/all.ts';
import { type Examined, type Source, unplayable } from './formats/format.ts';
import { thumbnailOf } from './formats/pictures/converter.ts';
import { mendRenditions } from './mending.ts';
import type { Upload } from './receiving.ts';
import { applyRendition, filesOf } from './renditions.ts';
import { markProvisionalDrafts } from './replacement-drafts.ts';
import { supersededBy } from './room.ts';
import { mediaSection } from './section.ts';
import { demandWithinLimit } from './upload-limit.ts';

interface Options extends UploadQuery {
  /** The media item whose file this one replaces. */
  replacing?: number;
  /** The stored files that it was joined from. */
  pieces?: KeepOptions['superseded'];
  signal?: AbortSignal;
  /** Runs in the transaction that gives the item its file, and undoes that if it throws. */
  onStored?(context: Context, id: number): Promise<void>;
}

/** A Mac sends accents as separate marks, which would sort and match unlike the same name typed. */
export function tidyName(fileName: string): string {
  const name = fileName
    .normalize('NFC')
    .replace(/\p{Cc}/gu, '')
    .trim();
  return name.slice(0, LIMITS.textLength).replace(/\p{Cs}/gu, '') || '…';
}

/** A video's thumbnail is the uploader's to choose. Their word on the rest counts until the server knows better. */
async function completed(
  found: Examined,
  source: Source,
  { framePath }: Upload,
  { width, height, duration }: UploadQuery,
): Promise<Examined> {
  if (found.kind !== 'video') return found;
  const chosen = framePath ? await thumbnailOf({ ...source, path: framePath }) : undefined;
  return { width, height, duration, ...found, thumbnail: chosen ?? found.thumbnail };
}

/** Makes a media item of a file in a scratch folder, and gives its id. It is ready, or its conversion is queued. */
export async function storeUpload(context: Context, upload: Upload, options: Options = {}): Promise<number> {
  const { settings, actor } = context;
  const { path, size } = upload;
  if (size === 0) throw unplayable('uploads.empty');
  const source = { path, settings, account: actor.account.id, signal: options.signal };
  const found = await completed(await examine(source), source, upload, options);
  const made = 'converter' in found ? [] : filesOf(found);
  const original = made.some((file) => file.path === path) ? [] : [{ path, type: 'application/octet-stream' }];
  const name = tidyName(upload.fileName);

  const superseded = [...(await supersededBy(context, options.replacing)), ...(options.pieces ?? [])];

  async function use(kept: KeptFile[]): Promise<number> {
    const source = kept[made.length];
    if (source && !('converter' in found)) await mendRenditions(context, source.id, found, kept.slice(0, -1));
    return transact(context, async (inner) => {
      await lockAccount(inner, actor.account.id);
      const id = options.replacing ?? (await createItem(inner, mediaSection, { name, folder: options.folder }));
      if (options.replacing) {
        await changeItem(inner, mediaSection, id, {});
        await cancelConversionOf(inner, id);
      }

      const arrival = { account_id: actor.account.id, media_id: id, user_id: actor.user.id, file_name: name, size };
      const files = { kept: kept.slice(0, made.length), original: source?.id };
      await ('converter' in found ? markProvisionalDrafts(inner, id) : markDrafts(inner, 'media', [id]));
      if ('converter' in found) await startConversion(inner, arrival, found, files.original as number);
      else await applyRendition(inner, arrival, found, files);
      await options.onStored?.(inner, id);
      await demandWithinLimit(inner);
      return id;
    });
  }
  return keepFiles(context, actor.account.id, [...made, ...original], use, { superseded });
}
