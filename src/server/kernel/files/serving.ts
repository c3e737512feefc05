import { pipeline, type Readable, Transform } from 'node:stream';
import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';
import { z } from 'zod';
import { API_BASE, HOUR } from '#contract/constants.ts';
import type { Context } from '../gate/actor.ts';
import { type Call, type Route, route } from '../gate/route.ts';
import type { Platform } from '../platform/platform.ts';
import { notFound } from '../platform/refusal.ts';
import { checkSignedName, signName } from '../platform/signed-names.ts';
import { DamagedFile } from './damage.ts';

/** An SVG that is opened by itself must not run script on this origin. */
export const INERT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src 'self'; sandbox";

export function fileAddress(context: Context, hash: string, account = context.actor.account.id): string {
  return `${API_BASE}/${signName(context, `files/${account}/${hash}`)}`;
}

/** The same, for a browser to save under a name. */
export function downloadAddress(context: Context, hash: string, name: string): string {
  return `${fileAddress(context, hash)}?save_as=${context.keys.seal('file-name', name, context.now() + HOUR)}`;
}

function attachment(name: string): string {
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename*=UTF-8''${encoded}`;
}

/** Fails where a file is not as long as its reply says. Otherwise the client would wait for the rest, or misread the next reply. */
function ofLength(content: Readable, length: number, damaged: () => Error): Readable {
  let left = length;
  const counter = new Transform({
    transform(chunk: Buffer, _, done): void {
      left -= chunk.length;
      done(left < 0 ? damaged() : null, chunk);
    },
    flush: (done): void => done(left > 0 ? damaged() : null),
  });
  // A failure reaches the reader of the counter.
  return pipeline(content, counter, () => {});
}

/** Sends one of an account's files, or the one range of it that is asked for. */
export async function sendFile(
  { db, storage, log }: Platform,
  { request, reply }: Call,
  accountId: number,
  hash: string,
): Promise<FastifyReply> {
  const file = await db
    .selectFrom('files')
    .innerJoin('file_uses', 'file_uses.file_id', 'files.id')
    .select(['key', 'size', 'type'])
    .where('account_id', '=', accountId)
    .where('hash', '=', hash)
    .limit(1)
    .executeTakeFirst();
  if (!file) throw notFound();

  const ranges = parseRange(file.size, request.headers.range ?? '');
  if (ranges === -1) return reply.status(416).header('content-range', `bytes */${file.size}`).send();
  const range = typeof ranges === 'object' && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
  const content = await storage.stream(file.key, range);
  if (!content) {
    log.error({ key: file.key }, 'a stored file is missing; every process needs the same S3_URL or data folder');
    throw notFound();
  }

  const length = range ? range.end - range.start + 1 : file.size;
  const damaged = (): Error => {
    const error = new DamagedFile(file.key);
    log.error(error.message);
    return error;
  };
  if (range) reply.status(206).header('content-range', `bytes ${range.start}-${range.end}/${file.size}`);
  return reply
    .type(file.type)
    .headers({
      'accept-ranges': 'bytes',
      'content-length': length,
      'content-security-policy': INERT_POLICY,
    })
    .send(ofLength(content, length, damaged));
}

export const fileRoute: Route = route({
  method: 'GET',
  path: '/files/:account/:hash/:expiry/:signature',
  summary: 'A stored file, by the signed path that a media item or a preview gives',
  produces: ['*/*'],
  access: 'open',
  params: z.object({ account: z.string(), hash: z.string(), expiry: z.string(), signature: z.string() }),
  query: z.object({ save_as: z.string().optional() }),
  async handle(platform, call) {
    const { account, hash, expiry, signature } = call.params;
    const caching = checkSignedName(platform, `files/${account}/${hash}/${expiry}/${signature}`);
    if (!caching) throw notFound();
    call.reply.header('cache-control', caching);
    const name = call.query.save_as && platform.keys.unseal<string>('file-name', call.query.save_as);
    if (name) call.reply.header('content-disposition', attachment(name));
    return sendFile(platform, call, Number(account), hash);
  },
});
