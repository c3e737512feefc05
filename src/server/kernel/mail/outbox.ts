import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { DAY, HOUR, INVITATION_DAYS } from '#contract/constants.ts';
import type { Job } from '../platform/jobs.ts';
import { unlessMissing } from '../storage/storage.ts';
import type { Message } from './message.ts';

const OUTBOX = 'outbox';

/** For a server with no mail server: the mail becomes a file in the data folder, whose path is returned. */
export async function writeToOutbox(dataFolder: string, message: Message, id: number): Promise<string> {
  const folder = join(dataFolder, OUTBOX);
  const transport = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  const file = join(folder, `mail-${String(id).padStart(10, '0')}.eml`);
  await mkdir(folder, { recursive: true });
  await writeFile(`${file}.part`, (await transport.sendMail(message)).message as Buffer, { mode: 0o600 });
  // The mail's own encoding breaks long links, so its text lies beside it for copying.
  await writeFile(file.replace(/eml$/, 'txt'), `${message.to}\n${message.subject}\n\n${message.text}`, { mode: 0o600 });
  await rename(`${file}.part`, file);
  return file;
}

/** An invitation's link lasts longest. */
export function removeOldMail(dataFolder: string): Job {
  const folder = join(dataFolder, OUTBOX);
  return {
    name: 'remove old mail',
    every: HOUR,
    irreversible: true,
    everywhere: true,
    async run({ now }) {
      for (const name of (await readdir(folder).catch(unlessMissing)) ?? []) {
        const file = join(folder, name);
        const written = (await stat(file).catch(unlessMissing))?.mtimeMs ?? Infinity;
        if (/^(mail-)?\d+\.(eml|txt)/.test(name) && written < now() - INVITATION_DAYS * DAY)
          await rm(file, { force: true });
      }
    },
  };
}
