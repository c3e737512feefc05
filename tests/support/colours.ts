import sharp from 'sharp';

const COLOURS = ['black', 'blue', 'lime', 'cyan', 'red', 'magenta', 'yellow', 'white'];

/** The colours of a picture's corners, clockwise from the top left. One that is not near a pure colour is "mixed". */
export async function corners(picture: Buffer) {
  const { data, info } = await sharp(picture).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const at = (x: number, y: number) => {
    const start = 3 * (Math.round(y * info.height) * info.width + Math.round(x * info.width));
    const channels = [...data.subarray(start, start + 3)];
    if (channels.some((value) => value > 45 && value < 210)) return 'mixed';
    return COLOURS[channels.reduce((bits, value) => 2 * bits + Number(value > 127), 0)];
  };
  return [at(0.2, 0.2), at(0.8, 0.2), at(0.8, 0.8), at(0.2, 0.8)].join(' ');
}
