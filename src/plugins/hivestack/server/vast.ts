import { type DomUtils, ElementType, parseDocument } from 'htmlparser2';
import { SECOND } from '#contract/constants.ts';
import { AD_LIMITS, LIMITS } from '#contract/limits.ts';
import { Refusal } from '#server/kernel/platform/refusal.ts';

type Parent = Pick<ReturnType<typeof parseDocument>, 'children'>;
type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

/** The events that have all happened once an ad has played to its end, with how much of it had played at each. */
const PLAYBACK = { creativeView: 0, start: 0, firstQuartile: 0.25, midpoint: 0.5, thirdQuartile: 0.75, complete: 1 };
/** A file for one of these is a program. Some servers name another framework, such as `VAST`, on a plain video. */
const INTERACTIVE = /vpaid|simid|mraid/i;

/** The addresses to call for an ad. */
export interface Trackers {
  impressions: string[];
  events: { url: string; progress: number }[];
  errors: string[];
}

export interface MediaFile {
  url: string;
  type: string;
  width: number;
  height: number;
}

export interface Inline {
  kind: 'inline';
  trackers: Trackers;
  files: MediaFile[];
  servingId: string | undefined;
  /** Both in milliseconds. */
  duration: number | undefined;
  expires: number | undefined;
}

export type Vast =
  | Inline
  | { kind: 'wrapper'; trackers: Trackers; url: string | undefined; mayWrapAgain: boolean }
  | { kind: 'empty'; trackers: Trackers };

/** The elements at a path of names, whatever their namespace. */
function at(parent: Parent | undefined, ...[name, ...rest]: string[]): Element[] {
  const found = (parent?.children ?? []).filter(
    (child): child is Element => child.type === ElementType.Tag && child.name.split(':').pop() === name,
  );
  return rest.length > 0 ? found.flatMap((element) => at(element, ...rest)) : found;
}

function textOf(element: Element | undefined): string {
  const parts = element?.children.flatMap((child) => (child.type === ElementType.CDATA ? child.children : child)) ?? [];
  return parts
    .map((part) => (part.type === ElementType.Text ? part.data : ''))
    .join('')
    .trim();
}

function addressesIn(elements: Element[]): string[] {
  const usable = (url: string): boolean =>
    /^https?:\/\/[^\0]+$/i.test(url) && url.length <= AD_LIMITS.addressLength && URL.canParse(url);
  return [...new Set(elements.map(textOf).filter(usable))].slice(0, AD_LIMITS.trackers);
}

function durationOf(text: string): number | undefined {
  const [, hours, minutes, seconds] = /^(\d+):(\d\d?):(\d\d?(?:\.\d+)?)$/.exec(text) ?? [];
  return seconds ? Math.round((Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * SECOND) : undefined;
}

function trackersOf(ad: Element, linears: Element[]): Trackers {
  const tracking = linears.flatMap((linear) => at(linear, 'TrackingEvents', 'Tracking'));
  return {
    impressions: addressesIn(at(ad, 'Impression')),
    events: Object.entries(PLAYBACK)
      .flatMap(([event, progress]) =>
        addressesIn(tracking.filter(({ attribs }) => attribs.event === event)).map((url) => ({ url, progress })),
      )
      .slice(0, AD_LIMITS.trackers),
    errors: addressesIn(at(ad, 'Error')),
  };
}

function filesOf(linear: Element | undefined): MediaFile[] {
  return at(linear, 'MediaFiles', 'MediaFile')
    .filter(({ attribs }) => attribs.delivery !== 'streaming' && !INTERACTIVE.test(attribs.apiFramework ?? ''))
    .flatMap((file) => {
      const { type = '', width, height } = file.attribs;
      const size = { width: Number(width) || 0, height: Number(height) || 0 };
      return addressesIn([file]).map((url) => ({ url, type: type.trim().toLowerCase(), ...size }));
    });
}

/** The first ad of a VAST 2, 3 or 4 document. Undefined for anything else, and for one that broke off. Too many tags are refused. */
export function readVast(xml: string): Vast | undefined {
  const none = (errors: string[]): Vast => ({ kind: 'empty', trackers: { impressions: [], events: [], errors } });
  if (['', 'null'].includes(xml.trim())) return none([]);
  // The parser is lenient, and slow on endless nesting.
  if (!/<\/(\w+:)?VAST\s*>|<VAST[^<>]*\/>/.test(xml)) return undefined;
  const max = AD_LIMITS.vastTags;
  if (xml.split('<').length - 1 > max) throw new Refusal(422, 'ads.tags', { values: { max } });
  const [root] = at(parseDocument(xml, { xmlMode: true }), 'VAST');
  if (!root) return undefined;

  const place = ({ attribs }: Element): number => Number(attribs.sequence) || Number.MAX_SAFE_INTEGER;
  const [ad] = at(root, 'Ad').sort((one, other) => place(one) - place(other));
  const [[wrapper], [inline]] = [at(ad, 'Wrapper'), at(ad, 'InLine')];
  const linears = at(inline ?? wrapper, 'Creatives', 'Creative', 'Linear');
  if (inline) {
    const [linear, expires] = [linears[0], textOf(at(inline, 'Expires')[0])];
    return {
      kind: 'inline',
      trackers: trackersOf(inline, linears.slice(0, 1)),
      files: filesOf(linear),
      servingId: textOf(at(inline, 'AdServingId')[0]).slice(0, LIMITS.textLength) || undefined,
      duration: durationOf(textOf(at(linear, 'Duration')[0])),
      expires: /^\d+$/.test(expires) ? Number(expires) * SECOND : undefined,
    };
  }
  if (!wrapper) return none(addressesIn(at(root, 'Error')));
  return {
    kind: 'wrapper',
    trackers: trackersOf(wrapper, linears),
    url: addressesIn(at(wrapper, 'VASTAdTagURI'))[0],
    mayWrapAgain: !['0', 'false'].includes(wrapper.attribs.followAdditionalWrappers ?? ''),
  };
}
