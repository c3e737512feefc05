/** Profiles whose parameter set names its chroma format and depth. ITU-T H.264, 7.3.2.1.1. */
const EXTENDED_PROFILES = [44, 83, 86, 100, 110, 118, 122, 128, 134, 135, 138, 139, 244];

export interface H264 {
  /** 66 is Baseline, 77 Main and 100 High. */
  profile: number;
  /** Ten times the level's number. */
  level: number;
  interlaced: boolean;
}

/** Reads the first sequence parameter set of an `avcC` record. Undefined if there is none, or it is cut short. */
export function readH264(record: Uint8Array): H264 | undefined {
  const length = 256 * (record[6] ?? 0) + (record[7] ?? 0);
  // A 3 after two zeros is there only to keep the data from looking like a start code.
  const bytes = record
    .subarray(9, 8 + length)
    .filter((byte, at, all) => byte !== 3 || all[at - 1] !== 0 || all[at - 2] !== 0);
  const [profile = 0, , level = 0] = bytes;
  let position = 24;
  const isPastEnd = (): boolean => position > 8 * bytes.length;
  const bit = (): number => ((bytes[position >> 3] ?? 255) >> (7 - (position++ & 7))) & 1;

  /** An Exp-Golomb code. */
  function unsigned(): number {
    let [zeros, value] = [0, 1];
    while (!bit()) zeros++;
    while (zeros-- > 0) value = 2 * value + bit();
    return value - 1;
  }
  function skip(codes: number): void {
    for (let done = 0; done < codes && !isPastEnd(); done++) unsigned();
  }
  function skipScalingList(size: number): void {
    for (let index = 0, scale = 8; index < size && scale !== 0; index++) {
      const code = unsigned();
      scale = (scale + (code % 2 ? (code + 1) / 2 : -code / 2)) & 255;
    }
  }

  skip(1);
  if (EXTENDED_PROFILES.includes(profile)) {
    const fullChroma = unsigned() === 3;
    if (fullChroma) bit();
    skip(2);
    bit();
    const lists = bit() ? (fullChroma ? 12 : 8) : 0;
    for (let list = 0; list < lists; list++) if (bit()) skipScalingList(list < 6 ? 16 : 64);
  }
  skip(1);
  const orderType = unsigned();
  if (orderType === 0) skip(1);
  if (orderType === 1) {
    bit();
    skip(2);
    skip(unsigned());
  }
  // The number of reference frames, a flag, the width and the height.
  skip(1);
  bit();
  skip(2);
  const interlaced = !bit();
  return isPastEnd() ? undefined : { profile, level, interlaced };
}
