import {
  EncodedPacketSink,
  FilePathSource,
  Input,
  type InputVideoTrack,
  Logging,
  MATROSKA,
  MP4,
  QTFF,
  WEBM,
} from 'mediabunny';
import { readH264 } from './h264.ts';
import type { Fault, Probe, Sound } from './probe.ts';
import { isCutShort, startsLate } from './rules.ts';

const HEADERS_ONLY = { metadataOnly: true };
const FRAMES_TO_AVERAGE = 1000;

// The library leaves out a Matroska track that is encrypted, and says so only in a warning.
let droppedTrack = false;
Logging.on('warn', ([text]) => {
  droppedTrack ||= /content encoding/.test(String(text));
});

async function keyFrameDistance(track: InputVideoTrack, end: number): Promise<number> {
  const packets = new EncodedPacketSink(track);
  let longest = 0;
  for (let key = await packets.getFirstPacket(HEADERS_ONLY); key; ) {
    const next = await packets.getNextKeyPacket(key, HEADERS_ONLY);
    longest = Math.max(longest, (next?.timestamp ?? end) - key.timestamp);
    key = next;
  }
  return longest;
}

async function soundsOf(input: Input): Promise<Sound[]> {
  const sounds: Sound[] = [];
  for (const track of await input.getAudioTracks())
    sounds.push({
      codec: await track.getCodec(),
      channels: await track.getNumberOfChannels(),
      sampleRate: await track.getSampleRate(),
    });
  return sounds;
}

async function read(input: Input): Promise<Probe | Fault> {
  const container = [MP4, QTFF].includes(await input.getFormat()) ? 'mp4' : 'matroska';
  const [track, sounds] = [await input.getPrimaryVideoTrack(), await soundsOf(input)];
  if (!track && droppedTrack) return { fault: 'encrypted' };
  if (!track) return { fault: sounds.length > 0 ? 'sound_only' : 'unreadable' };
  const config = await track.getDecoderConfig();
  if (!config) return { fault: 'unreadable' };

  const packets = new EncodedPacketSink(track);
  for (const each of await input.getTracks())
    if ((await each.getCodec()) && !(await new EncodedPacketSink(each).getPacket(Number.POSITIVE_INFINITY)))
      return { fault: (await each.getDurationFromMetadata()) ? 'cut' : 'unreadable' };
  // A copy that was broken off may have its full size, and zeros for the rest.
  const last = await packets.getPacket(Number.POSITIVE_INFINITY);
  if (last?.data.length && last.data.every((byte) => byte === 0)) return { fault: 'cut' };
  const [declared, end] = [await input.getDurationFromMetadata(), await input.computeDuration()];
  // Subtitles, which the library does not read, may outlast the rest. So this is only a reason to have ffmpeg look.
  if (declared && isCutShort(end, declared)) return { fault: 'short' };
  const first = await packets.getFirstPacket();
  if (!first || end <= 0 || (await track.determinePacketType(first)) === null) return { fault: 'unreadable' };

  const { num, den } = await track.getPixelAspectRatio();
  const { averagePacketRate, averageBitrate } = await track.computePacketStats(FRAMES_TO_AVERAGE);
  const [codec, start] = [await track.getCodec(), await input.getFirstTimestamp()];
  return {
    container,
    codec,
    codecString: config.codec,
    h264: codec === 'avc' && config.description ? readH264(config.description as Uint8Array) : undefined,
    width: await track.getDisplayWidth(),
    height: await track.getDisplayHeight(),
    duration: Math.round(1000 * (startsLate(start) ? end - start : declared || end)) / 1000,
    start,
    upright: (await track.getRotation()) === 0 && !(await track.getFlip()),
    squarePixels: num === den,
    hdr: await track.hasHighDynamicRange(),
    transparent: container === 'matroska' && Boolean(first.sideData.alpha),
    frameRate: averagePacketRate,
    bitRate: averageBitrate,
    keyFrameDistance: container === 'mp4' ? await keyFrameDistance(track, await track.computeDuration()) : undefined,
    sounds,
  };
}

export async function probe(path: string): Promise<Probe | Fault> {
  // No format here can name another file.
  const input = new Input({ source: new FilePathSource(path), formats: [MP4, QTFF, MATROSKA, WEBM] });
  droppedTrack = false;
  try {
    return await read(input);
  } catch (error) {
    return { fault: /encrypt/i.test(String(error)) ? 'encrypted' : 'unreadable' };
  } finally {
    input.dispose();
  }
}
