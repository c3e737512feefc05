import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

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

/** What the server's secret key can vouch for. A signature made for one purpose is worthless for another. */
export type Purpose = 'bearer' | 'renewal' | 'screen-secret';

export interface Signer {
  digest(purpose: Purpose, value: string): string;
  /** A token that carries `value` in the clear until `expiresAt`. */
  sign(purpose: Purpose, value: string, expiresAt: number): string;
  verify(purpose: Purpose, token: string, now: number): string | undefined;
}

export function createSigner(key: string): Signer {
  const digest: Signer['digest'] = (purpose, value) =>
    createHmac('sha256', key).update(`${purpose}:${value}`).digest('base64url');
  const sign: Signer['sign'] = (purpose, value, expiresAt) => {
    const claim = `${Buffer.from(value).toString('base64url')}.${expiresAt}`;
    return `${claim}.${digest(purpose, claim)}`;
  };

  return {
    digest,
    sign,
    verify(purpose, token, now) {
      const [encoded = '', expiry] = token.split('.');
      const value = Buffer.from(encoded, 'base64url').toString();
      return Number(expiry) > now && sameSecret(token, sign(purpose, value, Number(expiry))) ? value : undefined;
    },
  };
}
