import type { Examined, Source } from './format.ts';
import { blankVideoMetadata } from './video-metadata.ts';

export const VIDEO_TYPES: Record<string, string> = {
  mp4: 'video/mp4',
  m4v: 'video/mp4',
  mov: 'video/mp4',
  webm: 'video/webm',
  mkv: 'video/webm',
};

export async function examineVideo({ path }: Source, extension: string): Promise<Examined> {
  const type = VIDEO_TYPES[extension] as string;
  if (type === 'video/mp4') await blankVideoMetadata(path);
  return { kind: 'video', files: [{ path, type }] };
}
