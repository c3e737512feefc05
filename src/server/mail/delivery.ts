import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { MINUTE, SECOND } from '#contract/constants.ts';
import type { Job } from '../platform/jobs.ts';
import type { Platform } from '../platform/platform.ts';
import type { Message } from './queue.ts';

const RETRY = { first: 5 * SECOND, longest: 10 * MINUTE };
/** Longer than any attempt. A mail whose process died is picked up again after it. */
const LEASE = 3 * MINUTE;

/** Gives fields for the log. */
type Send = (message: Message, id: number) => Promise<object>;

function bySmtp(url: string): Send {
  const transport = createTransport({
    url,
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: MINUTE,
  });
  return async (message) => ({ messageId: (await transport.sendMail(message)).messageId });
}

function intoOutbox(folder: string): Send {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return async (message, id) => {
    const file = join(folder, `${String(id).padStart(8, '0')}.eml`);
    await mkdir(folder, { recursive: true });
    await writeFile(`${file}.part`, (await transport.sendMail(message)).message as Buffer, { mode: 0o600 });
    // The mail's own encoding breaks long links, so its text lies beside it for copying.
    await writeFile(file.replace(/eml$/, 'txt'), `${message.to}\n${message.subject}\n\n${message.text}`, {
      mode: 0o600,
    });
    await rename(`${file}.part`, file);
    return { file };
  };
}

/** Only "no such mailbox" is final. A refused login or relay is the operator's to mend, and the mail waits for that. */
function isFinal(error: unknown): boolean {
  const { command, response = '' } = error as { command?: string; response?: string };
  return command === 'RCPT TO' && /^55[013][ -](?!5\.7\.)/.test(response) && !/relay|auth/i.test(response);
}

/** False when nothing was due, or the attempt failed. */
async function sendNext({ db, keys, log, now }: Platform, send: Send): Promise<boolean> {
  const mail = await db
    .selectFrom('mail_queue')
    .selectAll()
    .where('due_at', '<=', now())
    .orderBy('due_at')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (!mail) return false;

  const { id, attempts } = mail;
  const row = db.updateTable('mail_queue').where('id', '=', id);
  const lease = await row
    .where('attempts', '=', attempts)
    .set({ attempts: attempts + 1, due_at: now() + LEASE })
    .executeTakeFirstOrThrow();
  if (lease.numUpdatedRows === 0n) return true;

  try {
    const message = keys.unseal<Message>('mail', mail.sealed);
    if (!message) throw new Error('The mail was queued under another SECRET_KEY.');
    log.info({ mail: id, ...(await send(message, id)) }, 'mail delivered');
  } catch (err) {
    if (!isFinal(err)) {
      await row.set({ due_at: now() + Math.min(RETRY.first * 2 ** attempts, RETRY.longest) }).execute();
      log.warn({ err, mail: id }, 'mail not delivered; it will be tried again');
      return false;
    }
    log.error({ err, mail: id }, 'mail refused for good');
  }
  await db.deleteFrom('mail_queue').where('id', '=', id).execute();
  return true;
}

/** Empties the queue: over SMTP, or without a mail server into `outbox/` in the data folder. */
export function mailDelivery(smtpUrl: string | undefined, dataFolder: string): Job {
  const send = smtpUrl ? bySmtp(smtpUrl) : intoOutbox(join(dataFolder, 'outbox'));
  return {
    name: 'mail',
    every: 300,
    async run(platform) {
      while (await sendNext(platform, send));
    },
  };
}
