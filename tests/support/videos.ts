import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { FFMPEG } from './converters.ts';
import { scratchFolder } from './scratch.ts';

const run = promisify(execFile);

export const H264 = '-c:v libx264 -preset ultrafast -pix_fmt yuv420p';

export interface Clip {
  width?: number;
  height?: number;
  seconds?: number;
  rate?: number;
}

async function withFile<Result>(name: string, work: (path: string) => Promise<Result>) {
  const folder = scratchFolder();
  return work(join(folder.path, name)).finally(() => folder.remove());
}

function ffmpeg(name: string, args: string[]) {
  return withFile(name, async (path) => {
    await run(FFMPEG, ['-v', 'error', ...args, path]);
    return readFile(path);
  });
}

/** Green above yellow, with a tone of 660 Hz. The name's extension picks the container, and `options` are ffmpeg's. */
export function makeVideo(
  name: string,
  options: string,
  { width = 96, height = 160, seconds = 1, rate = 25 }: Clip = {},
) {
  const picture = `color=0x00a000:s=${width}x${height}:r=${rate}:d=${seconds},drawbox=y=ih/2:c=0xffff00:t=fill`;
  return ffmpeg(name, [
    '-f',
    'lavfi',
    '-i',
    picture,
    '-f',
    'lavfi',
    '-i',
    `sine=660:d=${seconds}`,
    ...options.split(' '),
  ]);
}

/** The same streams in a new container. */
export function remux(content: Buffer, name: string, options: string) {
  return withFile('source', async (path) => {
    await writeFile(path, content);
    return ffmpeg(name, ['-i', path, '-c', 'copy', ...options.split(' ')]);
  });
}

/** As a phone does it: stored on its side, with a note to turn it. The note is the matrix of the first `tkhd` box. */
export async function makeTurnedVideo(name: string, options: string, filters = 'null', clip?: Clip) {
  const content = await makeVideo(name, `-vf transpose=cclock,${filters} ${options}`, clip);
  const matrix = content.lastIndexOf('moov') + content.subarray(content.lastIndexOf('moov')).indexOf('tkhd') + 44;
  for (const [index, value] of [0, 1, 0, -1, 0].entries()) content.writeInt32BE(value << 16, matrix + 4 * index);
  return content;
}

/** Filters and options for 10-bit HEVC in which the picture's white is HDR's reference white. */
export function hdr(transfer: 'arib-std-b67' | 'smpte2084') {
  return {
    filters: `zscale=tin=bt709:pin=bt709:min=170m:t=${transfer}:p=bt2020:m=bt2020nc:npl=203,format=yuv420p10le`,
    options: `-c:v libx265 -preset ultrafast -x265-params log-level=none -tag:v hvc1 -color_trc ${transfer} -color_primaries bt2020 -colorspace bt2020nc`,
  };
}

/** What ffprobe finds. `packets` has a checksum of the picture's, which tells a copy from a new encoding. */
export function describeVideo(content: Buffer) {
  return withFile('video', async (path) => {
    await writeFile(path, content);
    const args = '-v error -of json -show_streams -show_format -show_packets -show_data_hash crc32'.split(' ');
    const { streams, format, packets } = JSON.parse(
      (await run(join(dirname(FFMPEG), 'ffprobe'), [...args, path])).stdout,
    );
    const ofType = (type: string) => (one) => one.codec_type === type;
    return {
      video: streams.find(ofType('video')),
      audio: streams.find(ofType('audio')),
      streams,
      format,
      packets: packets.filter(ofType('video')).map(({ data_hash, flags }) => ({ data_hash, key: flags.includes('K') })),
    };
  });
}

export const POSITION = 'GPS5 51.5089 -0.1283';

/** With `POSITION` in a timed track, as action cameras and drones record it, and a timecode. */
export function makeTrackedVideo(options = '') {
  return withFile('track.srt', async (path) => {
    await writeFile(
      path,
      `1\n00:00:00,000 --> 00:00:00,400\n${POSITION}\n\n2\n00:00:00,500 --> 00:00:01,000\n${POSITION}\n`,
    );
    const tracks = `-i ${path} -map 0 -map 1 -map 2 -c:s mov_text -timecode 10:00:00:00`;
    const content = await makeVideo('a.mp4', `${tracks} ${H264} ${options}`.trim());
    // ffmpeg writes such a track only as subtitles.
    content.write('meta', content.indexOf('sbtl'));
    content.write('gpmd', content.indexOf('tx3g'));
    return content;
  });
}
