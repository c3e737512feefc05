import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import type { Logger } from 'pino';
import { type Dispatcher, request } from 'undici';
import { MINUTE } from '#contract/constants.ts';
import { availabilityOf } from '../availability.ts';
import { type Storage, scratchIn } from './storage.ts';

/** In milliseconds. S3 asks its clients to try again after a 500 or 503. */
const PAUSES = [100, 500];

interface Sending {
  headers?: Record<string, string>;
  body?(): Uint8Array | Readable;
}

/** `address` is `https://KEY:SECRET@host/bucket/prefix?region=…`. One PUT takes 5 GB, which is more than any file has. */
export function s3Storage(address: string, dataFolder: string, log: Logger): Storage {
  const availability = availabilityOf('object store', log);
  const { origin, pathname, username, password, searchParams } = new URL(address);
  const account = {
    service: 's3',
    region: searchParams.get('region') ?? 'us-east-1',
    accessKeyId: decodeURIComponent(username),
    secretAccessKey: decodeURIComponent(password),
    cache: new Map<string, ArrayBuffer>(),
  };

  /** Undefined for a key that the bucket does not have. */
  async function attempt(
    method: Dispatcher.HttpMethod,
    key: string,
    { headers, body }: Sending,
  ): Promise<Readable | undefined> {
    const url = `${origin}${pathname.replace(/\/$/, '')}/${key}`;
    const signed = await new AwsV4Signer({ ...account, method, url, headers }).sign();
    const answer = await request(url, {
      method,
      headers: [...signed.headers].flat(),
      body: body?.(),
      headersTimeout: MINUTE,
    });
    if (answer.statusCode < 300) return answer.body;
    const code = /<Code>(\w+)/.exec(await answer.body.text())?.[1];
    if (code === 'NoSuchKey') return undefined;
    throw new Error(`${answer.statusCode} ${code ?? ''}`.trim());
  }

  async function call(
    method: Dispatcher.HttpMethod,
    key: string,
    sending: Sending = {},
  ): Promise<Readable | undefined> {
    for (let failures = 0; ; failures++) {
      try {
        const body = await attempt(method, key, sending);
        availability.worked();
        return body;
      } catch (error) {
        if (failures === PAUSES.length) throw availability.failed(error);
        await setTimeout(PAUSES[failures]);
      }
    }
  }

  async function whole(answer: Promise<Readable | undefined>): Promise<Buffer | undefined> {
    const body = await answer;
    return body && buffer(body).catch((error: unknown) => Promise.reject(availability.failed(error)));
  }

  async function put(key: string, size: number, body: Sending['body']): Promise<void> {
    await whole(call('PUT', key, { headers: { 'content-length': String(size) }, body }));
  }

  return {
    withScratch: scratchIn(dataFolder),
    adopt: async (key, path) => put(key, (await stat(path)).size, () => createReadStream(path)),
    write: (key, content) => put(key, content.length, () => content),
    read: (key) => whole(call('GET', key)),
    stream: (key, range) => call('GET', key, { headers: range && { range: `bytes=${range.start}-${range.end}` } }),
    remove: async (key) => void (await whole(call('DELETE', key))),
  };
}
