/** Big-endian 16-bit numbers. */
const words = (...values: number[]) => Buffer.from(values.flatMap((value) => [(value >> 8) & 255, value & 255]));
const zeros = (count: number) => Array(count).fill(0);

/** A TrueType font in which every letter, digit and mark of ASCII is a filled square. Each name gives another file. */
export function squaresFont(name = 'Squares') {
  const [first, last] = [0x21, 0x7e];
  const box = [0, -200, 1000, 800];
  const square = Buffer.concat([
    words(1, ...box, 3, 0),
    Buffer.from([1, 1, 1, 1]),
    words(0, 0, 1000, 0, -200, 1000, 0, -1000, 0),
  ]);
  const mapping = [0, 4, 4, 1, 0, last, 0xffff, 0, first, 0xffff, 0, 1, 4, 0, ...Array(last - first + 1).fill(1)];
  const title = words(...[...name].map((letter) => letter.charCodeAt(0)));

  const tables = Object.entries({
    'OS/2': words(1, 1000, 400, 5, 0, ...zeros(26), 0x40, first, last, 800, -200, 0, 800, 200, 0, 1, 0, 0),
    cmap: words(0, 1, 3, 1, 0, 12, 4, 2 * mapping.length + 4, ...mapping),
    glyf: square,
    head: words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, 1000, ...zeros(8), ...box, 0, 8, 2, 0, 0),
    hhea: words(1, 0, 800, -200, 0, 1000, 0, 0, 1000, 1, ...zeros(7), 2),
    hmtx: words(1000, 0, 1000, 0),
    loca: words(0, 0, square.length / 2),
    maxp: words(1, 0, 2, 4, 1, 0, 0, 2, ...zeros(8)),
    name: Buffer.concat([words(0, 1, 18, 3, 1, 0x409, 1, title.length, 0), title]),
    post: words(3, ...zeros(15)),
  });

  const padded = tables.map(([, table]) => Buffer.concat([table, Buffer.alloc(-table.length & 3)]));
  let offset = 12 + 16 * tables.length;
  const records = tables.map(([tag, table], index) => {
    const record = Buffer.concat([Buffer.from(tag), words(0, 0, 0, offset, 0, table.length)]);
    offset += padded[index].length;
    return record;
  });
  return Buffer.concat([words(1, 0, tables.length, 128, 3, 32), ...records, ...padded]);
}
