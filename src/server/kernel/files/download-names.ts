import { safeFileName } from '#domain/file-names.ts';

const EXTENSIONS: Record<string, string[]> = {
  'image/jpeg': ['jpg', 'jpeg'],
  'image/png': ['png', 'apng'],
  'image/svg+xml': ['svg'],
  'image/x-icon': ['ico'],
  'image/vnd.microsoft.icon': ['ico'],
  'video/mp4': ['mp4', 'm4v', 'mov'],
  'video/webm': ['webm', 'mkv'],
};

/** A name that says what the content is, whatever it was uploaded as. */
export function fileNameFor(name: string, type: string): string {
  return safeFileName(name, EXTENSIONS[type] ?? [/[a-z\d]+$/.exec(type)?.[0] ?? 'bin']);
}
