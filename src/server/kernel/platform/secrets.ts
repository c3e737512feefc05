import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** How a random token is stored. Passwords, which can be guessed, use Argon2id instead. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function sameSecret(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(one)), Buffer.from(hashToken(other)));
}

/** What the server's secret key is used for. What was made for one purpose is worthless for another. */
type Purpose =
  | 'bearer'
  | 'renewal'
  | 'sign-in-reference'
  | 'screen-secret'
  | 'image'
  | 'file-name'
  | 'captcha'
  | 'export'
  | 'account-export'
  | 'idempotency'
  | 'mail'
  | 'service'
  | 'webhook'
  | 'key-check'
  | 'short-code'
  | 'totp-secret'
  | 'enrolment'
  | 'sign-on'
  | 'provider-attempt'
  | 'provider-handoff';

export interface Keys {
  /** A keyed hash: for secrets too short to survive a plain one. */
  digest(purpose: Purpose, value: string): string;
  /** Encrypts a value into text that nobody can read or alter. */
  seal(purpose: Purpose, value: unknown, expiresAt?: number): string;
  /** Undefined for text that was altered, sealed for another purpose, or has expired. */
  unseal<Value>(purpose: Purpose, sealed: string | undefined): Value | undefined;
}

const [NONCE_BYTES, TAG_BYTES] = [12, 16];

export function createKeys(secret: string, now: () => number): Keys {
  const derive = (label: string): Buffer => createHmac('sha256', secret).update(label).digest();

  return {
    digest: (purpose, value) => derive(`digest:${purpose}:${value}`).toString('base64url'),

    seal(purpose, value, expiresAt) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv('aes-256-gcm', derive(`seal:${purpose}`), nonce);
      const content = cipher.update(JSON.stringify([value, expiresAt ?? null]));
      return Buffer.concat([nonce, content, cipher.final(), cipher.getAuthTag()]).toString('base64url');
    },

    unseal(purpose, sealed = '') {
      const bytes = Buffer.from(sealed, 'base64url');
      try {
        const nonce = bytes.subarray(0, NONCE_BYTES);
        const cipher = createDecipheriv('aes-256-gcm', derive(`seal:${purpose}`), nonce, { authTagLength: TAG_BYTES });
        cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
        const content = Buffer.concat([cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()]);
        const [value, expiresAt] = JSON.parse(content.toString());
        return expiresAt === null || expiresAt > now() ? value : undefined;
      } catch {
        return undefined;
      }
    },
  };
}
