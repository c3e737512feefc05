import { computed } from '@preact/signals';
import { ApiError } from '#client/api-error.ts';
import { type Store, storeOf } from '#client/data/store.ts';
import type { Session } from '#client/session.ts';
import { textsIn } from '#client/texts.ts';
import { DAY } from '#contract/constants.ts';
import { LIMITS, UPLOAD_LIMITS } from '#contract/limits.ts';
import type { Media } from '#contract/schemas/media.ts';
import type { Host } from '#features/kit/host/host.ts';
import { chooseFiles } from '#ui/file-input.ts';
import { sendInPieces } from './resumable.ts';
import { claimTray } from './upload-corner.tsx';
import { createUploads, type Destination, type Send, type Uploads } from './uploads.ts';
import { probeVideo } from './video-probe.ts';

/** Windows knows no media type for HEIC, so `image/*` would hide it. */
const ACCEPTED = 'image/*,video/*,.heic,.heif,.hif,.pdf,.pptx,.ppsx,.ppt,.pps,.odp,.docx,.doc,.odt,.rtf';

/**
 * Resolves once the user is signed in, with a token that the server takes. A file may have waited for longer than a
 * token lasts, and its refusal would look like a lost connection.
 */
async function readyToSend({ state, refresh }: Session, cancelled: AbortSignal): Promise<void> {
  const signedIn = computed(() => state.value.name === 'signed-in' && !state.value.lapse);
  await refresh();
  if (!signedIn.value && !cancelled.aborted) {
    let stop: (() => void) | undefined;
    await new Promise((resolve) => {
      stop = signedIn.subscribe((back) => back && resolve(back));
      cancelled.addEventListener('abort', resolve);
    });
    stop?.();
  }
  cancelled.throwIfAborted();
}

function sendThrough(store: Store): Send {
  return async (upload, reporting) => {
    const { file, folder, replacing, cancelling } = upload;
    // A browser shows a refusal that comes in the middle of sending as a lost connection, so these are made here.
    const refusal = (key: 'uploads.too_large' | 'media.unreadable'): ApiError =>
      new ApiError(400, {
        code: 'unplayable',
        message: textsIn(store.client.language)(key, { gigabytes: LIMITS.mediaBytes / 1024 ** 3 }),
      });
    if (file.size > LIMITS.mediaBytes) throw refusal('uploads.too_large');
    const read = async (start: number, end: number): Promise<Blob> =>
      new Blob([
        await file
          .slice(start, end)
          .arrayBuffer()
          .catch(() => Promise.reject(refusal('media.unreadable'))),
      ]);
    await read(0, 1);

    const { facts, frame } = await probeVideo(file);
    const { call, session } = store.client;
    const signedIn = (): Promise<void> => readyToSend(session, cancelling.signal);
    const body = new FormData();
    if (frame) body.append('frame', frame);

    async function sendWhole(): Promise<Media> {
      await signedIn();
      body.append('file', file);
      const request = { body, query: { folder, ...facts }, signal: cancelling.signal, timeout: DAY };
      const path = replacing ? `/media/${replacing}/upload` : '/media/upload';
      const reply = await store.task<{ resource: Media }>(path, request, ({ done, total }) =>
        reporting.onProgress(done / total),
      );
      return reply.resource;
    }

    const finish = { body: frame && body, query: facts };
    const media = await (file.size > UPLOAD_LIMITS.pieceBytes.max
      ? sendInPieces(upload, { call, signedIn, read, finish, ...reporting })
      : sendWhole());
    store.refresh('media');
    return media;
  };
}

/** One queue for the user, which goes on while they are on other pages. */
export function uploadsOf({ client }: Host): Uploads {
  const store = storeOf(client);
  if (!store.kept.has('uploads')) {
    const uploads = createUploads(sendThrough(store));
    const ask = (event: Event): void => event.preventDefault();
    uploads.unfinished.subscribe((count) => (count > 0 ? addEventListener : removeEventListener)('beforeunload', ask));
    // What one user has queued must not arrive in the next one's account.
    client.session.state.subscribe(
      ({ name }) => (name === 'guest' || storeOf(client) !== store) && uploads.remove(uploads.list.peek()),
    );
    store.kept.set('uploads', uploads);
  }
  return store.kept.get('uploads') as Uploads;
}

export function upload(host: Host, files: File[], destination: Destination): void {
  if (files.length === 0) return;
  claimTray(host);
  uploadsOf(host).add(files, destination);
}

export async function uploadChosen(host: Host, destination: Destination): Promise<void> {
  const files = await chooseFiles({ accept: ACCEPTED, multiple: !destination.replacing });
  upload(host, files, destination);
}
