// Links to YouTube, Vimeo, Google Slides and Canva lead to pages that refuse frames. Each has a player that does not.

export const LINK_FAULTS = ['youtube', 'vimeo', 'slides', 'canva'] as const;
/** Whose link it is that names nothing to play. */
export type LinkFault = (typeof LINK_FAULTS)[number];

interface EmbedOptions {
  autoplay: boolean;
  muted: boolean;
}

export interface Embed {
  url: string;
  /** A video's player obeys `muted`. A deck has no such parameter. */
  kind: 'video' | 'deck';
}

type Parameters = Record<string, string | number | null | undefined>;
/** Undefined leaves the link as it is. */
type Reader = (link: URL, options: EmbedOptions) => Embed | LinkFault | undefined;

const SLIDE_MILLISECONDS = 5000;

function withQuery(address: string, parameters: Parameters): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) if (value || value === 0) query.set(name, String(value));
  return `${address}?${query}`;
}

function kept({ searchParams }: URL, names: string[]): Parameters {
  return Object.fromEntries(names.map((name) => [name, searchParams.get(name)]));
}

/** From the query or the fragment. */
function parameterOf({ searchParams, hash }: URL, name: string): string | null {
  return searchParams.get(name) ?? new URLSearchParams(hash.slice(1)).get(name);
}

/** In seconds, from `90`, `90s` or `1h2m3s`. */
function startOf(link: URL): number | undefined {
  const time = parameterOf(link, 't') ?? parameterOf(link, 'start') ?? '';
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d{1,3})h)?(?:(\d{1,4})m)?(?:(\d{1,6})(?:\.\d+)?s?)?$/.exec(time) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds) || undefined;
}

const youtube: Reader = (link, { autoplay, muted }) => {
  const { hostname, pathname, searchParams } = link;
  const inPath = hostname.endsWith('youtu.be') ? /^\/([^/]+)/ : /^\/(?:embed|shorts|live|v|video)\/([^/]+)/;
  const named = inPath.exec(pathname)?.[1] ?? searchParams.get('v') ?? '';
  const channel =
    named === 'live_stream' ? searchParams.get('channel') : /^\/channel\/([\w-]+)\/live/.exec(pathname)?.[1];
  // Both of these words are as long as an id.
  const video = /^(?!videoseries|live_stream)[\w-]{11}$/.exec(named)?.[0];
  // Mixes, "Watch later" and "Liked" belong to whoever copied the link.
  const list = /^(?!RD|WL|LL)[\w-]{10,}$/.exec(searchParams.get('list') ?? '')?.[0];
  if (!video && !list && !channel) return pathname.startsWith('/embed') ? undefined : 'youtube';

  const url = withQuery(`https://www.youtube-nocookie.com/embed/${video ?? (list ? 'videoseries' : 'live_stream')}`, {
    ...{ list, channel, start: startOf(link), autoplay: Number(autoplay), mute: Number(muted), loop: 1 },
    // One video loops only as a playlist of itself.
    playlist: list ? undefined : (searchParams.get('playlist') ?? video),
    ...{ controls: 0, disablekb: 1, fs: 0, iv_load_policy: 3, playsinline: 1, rel: 0 },
    ...kept(link, ['end', 'cc_load_policy', 'cc_lang_pref', 'hl']),
  });
  return { url, kind: 'video' };
};

const VIMEO_VIDEO =
  /^(?:\/(?:video|(?:manage\/)?videos|channels\/[^/]+|groups\/[^/]+\/videos|(?:album|showcase)\/[^/]+\/video))?\/(\d+)(?:\/([\da-f]{6,}))?(?:\/|$)/;

function vimeoPlayerOf({ pathname, searchParams }: URL): { player: string; h?: string | null } | undefined {
  const [, video, hash = searchParams.get('h')] = VIMEO_VIDEO.exec(pathname) ?? [];
  if (video) return { player: `https://player.vimeo.com/video/${video}`, h: hash };
  const [, event, key = ''] = /^\/event\/(\d+)(?:\/embed)?(\/[\da-f]{6,})?(?:\/|$)/.exec(pathname) ?? [];
  if (event) return { player: `https://vimeo.com/event/${event}/embed${key}` };
  const [, showcase] = /^\/(?:showcase|album)\/(\d+)(?:\/embed)?\/?$/.exec(pathname) ?? [];
  return showcase ? { player: `https://vimeo.com/showcase/${showcase}/embed` } : undefined;
}

const vimeo: Reader = (link, { autoplay, muted }) => {
  const found = vimeoPlayerOf(link);
  if (!found) return link.hostname.startsWith('player.') || link.pathname.includes('/embed') ? undefined : 'vimeo';
  const url = withQuery(found.player, {
    ...{ h: found.h, autoplay: Number(autoplay), muted: Number(muted), loop: 1 },
    // Without `autopause`, a video in one zone would stop that in another.
    ...{ controls: 0, title: 0, byline: 0, portrait: 0, autopause: 0, dnt: 1 },
    ...kept(link, ['texttrack', 'quality', 'background']),
  });
  const start = startOf(link);
  return { url: start ? `${url}#t=${start}s` : url, kind: 'video' };
};

const slides: Reader = (link, { autoplay }) => {
  const path = link.pathname.replace(/^\/a\/[^/]+|\/u\/\d+(?=\/)/g, '');
  if (!/^\/presentation(\/|$)/.test(path)) return undefined;
  const [, deck, view = ''] = /^\/presentation\/d\/((?:e\/)?[\w-]{10,})(?:\/(\w*))?/.exec(path) ?? [];
  if (!deck) return 'slides';
  const url = withQuery(`https://docs.google.com/presentation/d/${deck}/embed`, {
    ...{ start: String(autoplay), loop: 'true', rm: 'minimal' },
    delayms: /^[1-9]\d*$/.exec(link.searchParams.get('delayms') ?? '')?.[0] ?? SLIDE_MILLISECONDS,
    // An editor's address names whichever slide happened to be open.
    ...kept(link, /pub|embed/.test(view) ? ['slide', 'resourcekey'] : ['resourcekey']),
  });
  return { url, kind: 'deck' };
};

const canva: Reader = ({ hostname, pathname }) => {
  // A short link does not tell whether it leads to the editor.
  if (hostname === 'canva.link') return 'canva';
  if (!pathname.startsWith('/design/')) return undefined;
  const [, design] = /^\/design\/([\w-]+(?:\/[\w-]+)?\/(?:view|watch))\/?$/.exec(pathname) ?? [];
  return design ? { url: `https://www.canva.com/design/${design}?embed`, kind: 'deck' } : 'canva';
};

const READERS: [host: RegExp, read: Reader][] = [
  [/^((www|m|music|studio)\.)?(youtube\.com|youtube-nocookie\.com|youtu\.be)$/, youtube],
  [/^((www|player)\.)?vimeo\.com$/, vimeo],
  [/^docs\.google\.com$/, slides],
  [/^(www\.)?canva\.com$|^canva\.link$/, canva],
];

function read(address: string, options: EmbedOptions): ReturnType<Reader> {
  const link = new URL(address);
  return READERS.find(([host]) => host.test(link.hostname))?.[1](link, options);
}

/** The player for a link, which loops and has no controls. Undefined for any other page. */
export function embedOf(address: string, options: EmbedOptions = { autoplay: true, muted: true }): Embed | undefined {
  const found = read(address, options);
  return typeof found === 'object' ? found : undefined;
}

export function linkFaultOf(address: string): LinkFault | undefined {
  const found = read(address, { autoplay: true, muted: true });
  return typeof found === 'string' ? found : undefined;
}
