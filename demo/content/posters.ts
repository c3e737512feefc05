// Drawn for this project. Each keeps to the middle of its 16:9, so that it can be cropped to a square or upright.

const SAUCER =
  '<ellipse cy="168" rx="250" ry="34" fill="#fff" opacity=".9"/><ellipse cy="160" rx="130" ry="15" opacity=".1"/>';

function steam(colour: string): string {
  const wisp = (x: number): string =>
    `<path d="M${x} -140c-34-44 34-64 0-116" fill="none" stroke="${colour}" stroke-width="14" stroke-linecap="round" opacity=".7"/>`;
  return [-62, 0, 62].map(wisp).join('');
}

function cup(body: string, drink: string): string {
  return `${SAUCER}<path d="M160-40c130-20 130 130-36 130" fill="none" stroke="${body}" stroke-width="32"/>
    <path d="M-185-76h370c0 150-70 236-140 236h-90c-70 0-140-86-140-236z" fill="${body}"/>
    <ellipse cy="-76" rx="185" ry="38" fill="#fff"/><ellipse cy="-73" rx="165" ry="28" fill="${drink}"/>
    <path d="M0-58c-70-18-44-42 0-26 44-16 70 8 0 26z" fill="#fff6e8"/>${steam('#fff')}`;
}

function croissant(): string {
  const piece = (outline: string, fill: string): string => `<path d="${outline}" fill="${fill}"/>`;
  const half = `${piece('M190 0c60 30 74 110 44 156-14 18-40 10-50-6l-50-70z', '#d98a33')}${piece('M70-76c70-4 130 30 150 86l-76 104c-30 8-70 0-100-14z', '#eaa84c')}`;
  const middle = piece('M-104-76c50-44 158-44 208 0L52 116c-30 18-74 18-104 0z', '#f7c56f');
  return `${SAUCER}<g stroke="#a85a1b" stroke-width="6" stroke-linejoin="round">${half}<g transform="scale(-1 1)">${half}</g>${middle}</g>`;
}

function cake(): string {
  const layer = (y: number, height: number, fill: string): string =>
    `<rect x="-190" y="${y}" width="380" height="${height}" fill="${fill}"/>`;
  return `${SAUCER}${layer(-40, 196, '#6b3524')}${layer(14, 24, '#ffe9d6')}${layer(84, 24, '#ffe9d6')}
    <path d="M-196-36L96-140c60 16 100 56 100 104v22c-30 40-50-12-78 6s-44 30-76 4-50 14-80 10-36-30-70-12-60 18-88-8z" fill="#f28fa5"/>
    <circle cx="70" cy="-128" r="40" fill="#c8233f"/><path d="M74-164c4-40 24-60 54-70" fill="none" stroke="#3f6b35" stroke-width="9" stroke-linecap="round"/>`;
}

function soup(): string {
  const herb = (x: number, y: number): string => `<ellipse cx="${x}" cy="${y}" rx="18" ry="6" fill="#3f7d3a"/>`;
  return `${SAUCER}<path d="M-236-50h472c0 130-90 210-170 210h-132c-80 0-170-80-170-210z" fill="#fff6e8"/>
    <path d="M-222 22h444l-14 30h-416z" fill="#2f6f62"/><ellipse cy="-50" rx="236" ry="46" fill="#fff"/><ellipse cy="-46" rx="212" ry="34" fill="#ec7d2c"/>
    ${herb(-70, -52)}${herb(10, -36)}${herb(84, -54)}${steam('#fff')}`;
}

interface Poster {
  title: string;
  line: string;
  price: string;
  colours: [dark: string, light: string];
  drawing: string;
  tags: string[];
}

export const POSTERS = {
  coffee: {
    title: 'Flat white',
    line: 'Two shots, silky milk',
    price: '3.40',
    colours: ['#5a2d18', '#b5672f'],
    drawing: cup('#fff6e8', '#b9783f'),
    tags: [],
  },
  croissant: {
    title: 'Butter croissant',
    line: 'Out of the oven at seven',
    price: '2.80',
    colours: ['#12404a', '#22808a'],
    drawing: croissant(),
    tags: [],
  },
  soup: {
    title: 'Pumpkin soup',
    line: 'With warm sourdough',
    price: '6.50',
    colours: ['#1f3d2c', '#4c8560'],
    drawing: soup(),
    tags: ['Sales'],
  },
  cake: {
    title: 'Cherry cake',
    line: 'Baked here every morning',
    price: '4.20',
    colours: ['#4a1836', '#a03d68'],
    drawing: cake(),
    tags: ['Marketing'],
  },
  chai: {
    title: 'Spiced chai',
    line: 'Cinnamon, clove and ginger',
    price: '3.60',
    colours: ['#23264f', '#555fb0'],
    drawing: cup('#f2a541', '#d8a873'),
    tags: ['Marketing'],
  },
} satisfies Record<string, Poster>;

export function posterSvg({ title, line, price, colours: [dark, light], drawing }: Poster): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="1920" height="1080" viewBox="-960 -540 1920 1080" text-anchor="middle">
  <radialGradient id="glow" cy=".38" r=".62"><stop stop-color="${light}"/><stop offset="1" stop-color="${dark}"/></radialGradient>
  <rect x="-960" y="-540" width="1920" height="1080" fill="url(#glow)"/>
  <g transform="translate(0 -120)">
    ${[340, 520, 720].map((r) => `<circle r="${r}" fill="#fff" opacity=".04"/>`).join('')}${drawing}
    <g transform="translate(270 -220) rotate(10)"><circle r="92" fill="#f2c14e"/><text y="22" font-family="Georgia, serif" font-size="62" font-weight="700" fill="#2b1a10">${price}</text></g>
  </g>
  <text y="290" font-family="Georgia, serif" font-size="86" font-weight="700" fill="#fff">${title}</text>
  <text y="364" font-family="system-ui, Arial, sans-serif" font-size="42" fill="#fff" opacity=".85">${line}</text>
</svg>`;
}
