import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type GeoContext, geoMercator, geoPath } from 'd3-geo';
import type { Plugin } from 'rollup';
import { feature } from 'topojson-client';

const PREFIX = 'virtual:outlines/';

/** Natural Earth's scale, and how many steps wide the world is stored. */
const DETAILS = { coarse: { scale: '110m', size: 2 ** 12 }, fine: { scale: '50m', size: 2 ** 16 } };
type Detail = keyof typeof DETAILS;

/** A whole number as in Google's encoded polylines. */
function encoded(value: number): string {
  let [rest, text] = [value < 0 ? ~(value << 1) : value << 1, ''];
  for (; rest >= 32; rest >>= 5) text += String.fromCharCode(95 + (rest & 31));
  return text + String.fromCharCode(63 + rest);
}

function moduleFor(detail: Detail): string {
  const { scale, size } = DETAILS[detail];
  const file = createRequire(`${process.cwd()}/`).resolve(`world-atlas/countries-${scale}.json`);
  const atlas = JSON.parse(readFileSync(file, 'utf8'));
  const rings: string[] = [];
  let [ring, lastX, lastY] = ['', 0, 0];

  function lineTo(exactX: number, exactY: number): void {
    const [x, y] = [Math.round(exactX), Math.round(exactY)];
    if (!ring || x !== lastX || y !== lastY) ring += encoded(x - lastX) + encoded(y - lastY);
    [lastX, lastY] = [x, y];
  }
  const pen: GeoContext = {
    moveTo(x, y) {
      [ring, lastX, lastY] = ['', 0, 0];
      lineTo(x, y);
    },
    lineTo,
    closePath: () => void rings.push(ring),
    beginPath() {},
    arc() {},
  };
  const projection = geoMercator()
    .scale(size / (2 * Math.PI))
    .translate([size / 2, size / 2])
    .precision(0);
  geoPath(projection, pen)(feature(atlas, atlas.objects.countries));
  return `export const size = ${size}; export const rings = ${JSON.stringify(rings.join(' '))};`;
}

const modules = new Map<Detail, string>();

/** The countries' outlines for the map, projected and packed here, so that a browser needs no library for them. */
export function outlines(): Plugin {
  return {
    name: 'outlines',
    resolveId: { order: 'pre', handler: (source) => (source.startsWith(PREFIX) ? `\0${source}` : null) },
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const detail = id.slice(PREFIX.length + 1) as Detail;
      if (!modules.has(detail)) modules.set(detail, moduleFor(detail));
      return modules.get(detail);
    },
  };
}
