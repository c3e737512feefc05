import { LIMITS } from '#contract/limits.ts';

/** A lone word is more likely half of an address than a host on the local network. */
const WITHOUT_SCHEME = /^[^\s/\\:@.?#]+(\.[^\s/\\:@.?#]+)+(:\d+)?([/?#]\S*)?$/;
const EMBED_CODE = /<iframe\s(?:[^<>]*\s)?src=["']([^"'<>]*)["']/i;

/** Adds `https://` where it was left out, and takes the address out of an embed code. Anything else stays as typed. */
export function completedAddress(text: string): string {
  const typed = text.trim();
  const framed = typed.startsWith('<') && typed.length <= LIMITS.embedCodeLength && EMBED_CODE.exec(typed)?.[1];
  const address = framed
    ? framed
        .replace(/&amp;/g, '&')
        .replace(/&#x2F;/gi, '/')
        .replace(/^\/\//, '')
    : typed;
  return address.length <= LIMITS.urlLength && WITHOUT_SCHEME.test(address) ? `https://${address}` : address;
}

/** What someone has typed, as a whole address. Undefined if it is none. */
export function webAddressIn(text: string): string | undefined {
  const address = completedAddress(text);
  if (!/^https?:\/\/\S+$/i.test(address) || !URL.canParse(address)) return undefined;
  // `URL` escapes the braces of a device's field in a path.
  const href = new URL(address).href.replace(/%7B(device\.\w+)%7D/g, '{$1}');
  return href.length <= LIMITS.urlLength ? href : undefined;
}
