import type { Pixels } from '#server/kernel/files/colour.ts';

// In place of a profile, a HEIC or AVIF file may name its colours by the numbers of ITU-T H.273. Neither decoder applies them.

export interface Nclx {
  primaries: number;
  transfer: number;
}

type Row = [red: number, green: number, blue: number];
const SRGB: [Row, Row, Row] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
/** From linear light in BT.2020 and in Display P3 to linear sRGB. */
const MATRICES: Record<number, typeof SRGB> = {
  9: [
    [1.6605, -0.5876, -0.0728],
    [-0.1246, 1.1329, -0.0083],
    [-0.0182, -0.1006, 1.1187],
  ],
  12: [
    [1.2249, -0.2249, 0],
    [-0.0421, 1.0421, 0],
    [-0.0196, -0.0786, 1.0983],
  ],
};

/** In nits: what an HDR picture means by the white of paper. */
const REFERENCE_WHITE = 203;
/** Light above this share of white is compressed, so that highlights keep some detail. */
const KNEE = 0.75;
const STEPS = 4095;

function pq(signal: number): number {
  const power = signal ** (1 / 78.84375);
  return (
    (10_000 / REFERENCE_WHITE) *
    (Math.max(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)) ** (1 / 0.1593017578125)
  );
}

function hlg(signal: number): number {
  const scene = signal <= 0.5 ? signal ** 2 / 3 : (Math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
  return (1000 / REFERENCE_WHITE) * scene ** 1.2;
}

const HDR_CURVES: Record<number, (signal: number) => number> = { 16: pq, 18: hlg };
const fromSrgb = (signal: number): number => (signal <= 0.04045 ? signal / 12.92 : ((signal + 0.055) / 1.055) ** 2.4);
const toSrgb = (light: number): number => (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);

/** The colours that the start of a file names first, which are its main picture's. Undefined if they pass for sRGB. */
export function wideColoursOf(head: Buffer): Nclx | undefined {
  const at = head.indexOf('colrnclx');
  if (at < 0 || at + 12 > head.length) return undefined;
  const [primaries, transfer] = [head.readUInt16BE(at + 8), head.readUInt16BE(at + 10)];
  return primaries in MATRICES || transfer in HDR_CURVES ? { primaries, transfer } : undefined;
}

/** Changes the pixels in place. */
export function convertToSrgb({ data }: Pixels, { primaries, transfer }: Nclx): void {
  const hdr = HDR_CURVES[transfer];
  const lights = Float32Array.from({ length: 256 }, (_, value) => (hdr ?? fromSrgb)(value / 255));
  const signals = Uint8Array.from({ length: STEPS + 1 }, (_, step) => Math.round(255 * toSrgb(step / STEPS)));
  const [toRed, toGreen, toBlue] = MATRICES[primaries] ?? SRGB;
  const lightAt = (at: number): number => lights[data[at] as number] as number;
  const mix = (row: Row, at: number): number =>
    row[0] * lightAt(at) + row[1] * lightAt(at + 1) + row[2] * lightAt(at + 2);
  const signalOf = (light: number): number => signals[Math.round(STEPS * Math.min(1, Math.max(0, light)))] as number;

  for (let at = 0; at < data.length; at += 4) {
    const red = mix(toRed, at);
    const green = mix(toGreen, at);
    const blue = mix(toBlue, at);
    const peak = Math.max(red, green, blue);
    const scale = hdr && peak > KNEE ? (1 - (1 - KNEE) ** 2 / (peak + 1 - 2 * KNEE)) / peak : 1;
    data[at] = signalOf(scale * red);
    data[at + 1] = signalOf(scale * green);
    data[at + 2] = signalOf(scale * blue);
  }
}
