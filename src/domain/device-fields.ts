import type { Fill } from './zone-kind.ts';

/** What `{device.…}` stands for, by the word after the dot. A field that the device lacks is there, and empty. */
export type DeviceValues = Record<string, string>;

const PLACEHOLDER = /\{device\.([a-z][a-z0-9_]*)\}/g;
/** Scheme, login, host and port; the path; and the query with the fragment. */
const ADDRESS_PARTS = /^(\s*(?:https?:[/\\\s]*)?[^/\\?#]*)([^?#]*)([\s\S]*)$/i;
/** As a browser reads `.` and `..` in a path. */
const DOT_SEGMENT = /^(\.|%2e){1,2}$/i;

export function placeholderOf(key: string): string {
  return `{device.${key}}`;
}

/** The words after the dot, whether or not they are fields. */
export function keysIn(text: string): string[] {
  return (text.match(PLACEHOLDER) ?? []).map((placeholder) => placeholder.slice('{device.'.length, -1));
}

export function valuesOf(device: { name: string; address?: string | null; fields?: DeviceValues }): DeviceValues {
  return { ...device.fields, name: device.name, address: device.address ?? '' };
}

/** Whether a phone would open this text of a QR code as a web page. */
export function isWebAddress(text: string): boolean {
  return /^\s*(https?:|[^\s/:@]+\.[a-z]{2,}(:\w+)?([/?#]|$))/i.test(text.replace(PLACEHOLDER, 'x'));
}

/** Whether a placeholder stands before the path, where its value would choose the site. */
export function hasFieldInHost(address: string): boolean {
  return keysIn(ADDRESS_PARTS.exec(address)?.[1] ?? '').length > 0;
}

function filled(text: string, values: DeviceValues, write: (value: string) => string): string {
  return text.replace(PLACEHOLDER, (whole, key: string) => {
    const value = values[key];
    return typeof value === 'string' ? write(value) : whole;
  });
}

function escaped(value: string): string {
  // Half of a pair cannot be encoded.
  return encodeURIComponent(value.replace(/\p{Surrogate}/gu, '\ufffd'));
}

function filledAddress(address: string, values: DeviceValues): string {
  const [, site = '', path = '', rest = ''] = ADDRESS_PARTS.exec(address) ?? [];
  const filledPath = path.replace(/[^/\\]+/g, (segment) => {
    const result = filled(segment, values, escaped);
    // No escape keeps a browser from following dots, so they are left out.
    return result !== segment && DOT_SEGMENT.test(result.replace(/\s/g, '')) ? '' : result;
  });
  return site + filledPath + filled(rest, values, escaped);
}

/** Puts each value in once, so braces within it stay. So do those that name no field, and all of them with no device. */
export function fillWith(values: DeviceValues | undefined): Fill {
  return (text, where) => {
    if (!values) return text;
    return where === 'address' ? filledAddress(text, values) : filled(text, values, String);
  };
}
