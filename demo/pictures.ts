import sharp from 'sharp';

interface Design {
  /** From the background's one corner to its other, and the accent. */
  colours: [string, string, string];
  title: string;
  subtitle: string;
  /** Each with its price or time. */
  lines: [string, string][];
}

const MENU: Design = {
  colours: ['#2b1a12', '#5a341f', '#f0a35e'],
  title: 'Coffee',
  subtitle: 'Roasted this week',
  lines: [
    ['Espresso', '2.40'],
    ['Flat white', '3.30'],
    ['Cappuccino', '3.40'],
    ['Cold brew', '3.80'],
  ],
};
const WELCOME: Design = {
  colours: ['#07393f', '#0f7f86', '#9be7d8'],
  title: 'Welcome',
  subtitle: 'Take a seat, stay a while',
  lines: [
    ['Weekdays', '7–19'],
    ['Saturday', '8–18'],
    ['Sunday', '9–16'],
  ],
};

/** By the part of a screen's name that tells where it hangs. */
const DESIGNS: Record<string, Design> = {
  'Menu board': MENU,
  Window: {
    colours: ['#7a1238', '#e2553d', '#ffd98a'],
    title: 'Winter warmers',
    subtitle: 'Only until February',
    lines: [
      ['Spiced latte', '3.90'],
      ['Hot chocolate', '3.50'],
      ['Cinnamon bun', '2.80'],
    ],
  },
  'Drive-through': {
    colours: ['#a8480a', '#d98a0b', '#fff1c2'],
    title: 'Breakfast to go',
    subtitle: 'With any hot drink',
    lines: [
      ['Croissant', '4.50'],
      ['Porridge', '4.90'],
      ['Egg muffin', '5.40'],
    ],
  },
  'Staff room': {
    colours: ['#1c2260', '#4f46e5', '#c3c8ff'],
    title: 'Team news',
    subtitle: 'Coming up this week',
    lines: [
      ['Latte art class', 'Tue'],
      ['New menu tasting', 'Thu'],
      ['Quiz night', 'Fri'],
    ],
  },
  'Pick-up point': {
    colours: ['#0f3320', '#24804a', '#c4f28b'],
    title: 'Ready to collect',
    subtitle: 'Please have your number ready',
    lines: [
      ['Order 214', 'Now'],
      ['Order 215', 'Now'],
      ['Order 216', '2 min'],
    ],
  },
};

function cup(x: number, y: number, accent: string): string {
  const steam = [-60, 0, 60].map((left) => `<path d="M${left - 10} -90c-26-30 26-50 0-84"/>`).join('');
  return `<g transform="translate(${x} ${y})">
    <circle r="330" fill="#fff" opacity=".05"/><circle r="245" fill="#fff" opacity=".08"/>
    <g fill="none" stroke="${accent}" stroke-width="14" stroke-linecap="round">${steam}</g>
    <path d="M105-20h25a45 45 0 0 1 0 90h-40" fill="none" stroke="#fff" stroke-width="20"/>
    <path d="M-130-55h240v70a120 120 0 0 1-240 0z" fill="#fff"/>
    <rect x="-155" y="146" width="290" height="16" rx="8" fill="${accent}"/></g>`;
}

function poster({ colours: [from, to, accent], title, subtitle, lines }: Design, upright: boolean): string {
  const [width, height] = upright ? [720, 1280] : [1280, 720];
  const rows = lines.map(([item, price], index) => {
    const y = 390 + index * 72;
    return `<path d="M72 ${y - 47}h576" stroke="#fff" opacity=".22"/><text x="72" y="${y}">${item}</text>
      <text x="648" y="${y}" text-anchor="end" font-weight="700" fill="${accent}">${price}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <linearGradient id="ground" x2="1" y2="1"><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></linearGradient>
    <rect width="100%" height="100%" fill="url(#ground)"/>
    ${upright ? cup(360, 320, accent) : cup(990, 370, accent)}
    <g transform="translate(0 ${upright ? 570 : 0})" font-family="Inter, Helvetica, Arial, sans-serif" font-size="34" fill="#fff">
      <text x="72" y="120" font-size="22" font-weight="700" letter-spacing="5" fill="${accent}">COPPER KETTLE</text>
      <text x="68" y="215" font-size="76" font-weight="700" letter-spacing="-2">${title}</text>
      <text x="72" y="272" opacity=".8">${subtitle}</text>${rows.join('')}
    </g></svg>`;
}

const drawn = new Map<string, Promise<Blob>>();

/** What a simulated screen of this name shows. Without a name it is switched off. */
export function pictureOf(name: string | undefined, upright: boolean): Promise<Blob> {
  const design = Object.entries(DESIGNS).find(([place]) => name?.includes(place))?.[1] ?? WELCOME;
  const svg = poster(design, upright).replace('</svg>', name ? '$&' : '<rect width="100%" height="100%"/>$&');
  const picture =
    drawn.get(svg) ??
    sharp(Buffer.from(svg))
      .jpeg({ quality: 90 })
      .toBuffer()
      .then((jpeg) => new Blob([new Uint8Array(jpeg)]));
  drawn.set(svg, picture);
  return picture;
}
