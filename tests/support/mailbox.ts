import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import PostalMime from 'postal-mime';

export async function readMail(source: Buffer) {
  const mail = await PostalMime.parse(source);
  return { ...mail, code: /^\d{6}$/m.exec(mail.text)?.[0], link: /^http\S+/m.exec(mail.text)?.[0] };
}

/** The mail that a server without SMTP leaves in its data folder. */
export function outboxOf(dataFolder: () => string) {
  const read = new Set<string>();

  async function unread(address: string) {
    const folder = join(dataFolder(), 'outbox');
    const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.eml')) : [];
    for (const file of files.sort().map((name) => join(folder, name))) {
      const source = readFileSync(file);
      const mail = read.has(String(source)) ? undefined : await readMail(source);
      if (mail?.to[0].address !== address) continue;
      read.add(String(source));
      return mail;
    }
  }

  return {
    unread,
    /** Waits for the oldest unread mail to an address. */
    async next(address: string) {
      for (const deadline = Date.now() + 15_000; Date.now() < deadline; await setTimeout(25)) {
        const mail = await unread(address);
        if (mail) return mail;
      }
      throw new Error(`No mail came for ${address}.`);
    },
  };
}

export type Outbox = ReturnType<typeof outboxOf>;
