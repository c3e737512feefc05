import type { Content } from '#contract/schemas/publication.ts';

/** Whether a media item or a zone is a web page that the server has found cannot be shown. */
export function isSkippedPage(
  content: Pick<Content, 'skipped_pages'> | undefined,
  { url }: { url: string | null },
): boolean {
  return url !== null && (content?.skipped_pages ?? []).includes(url);
}
