import { Readable } from 'node:stream';
import { brandReply } from '#contract/schemas/brand.ts';
import { type ArchiveEntry, recordEntry } from '#server/kernel/archive/entries.ts';
import { fileNameFor } from '#server/kernel/files/download-names.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import { readAccount } from '../accounts/settings.ts';
import { readBrand } from '../brands/editing.ts';

/** The account's settings, and its own brand with that brand's pictures. */
export async function* exportAccount(context: Context): AsyncGenerator<ArchiveEntry> {
  const { id, profile } = context.actor.account;
  yield recordEntry('account', async () => ({
    id,
    ...(await readAccount(context)),
    profile: JSON.parse(profile ?? 'null'),
  }));
  yield recordEntry('brand', async () => brandReply.parse(await readBrand(context, id)).resource);
  for (const { hash, media_type, base64 } of await context.db.selectFrom('brand_images').selectAll().execute())
    yield {
      path: `files/brand/${fileNameFor(hash, media_type)}`,
      open: async () => Readable.from([Buffer.from(base64, 'base64')]),
      compress: false,
    };
}
