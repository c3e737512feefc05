import { type ReactElement, useEffect, useState } from 'react';
import type { PageCheck, PageFault } from '#contract/schemas/media.ts';
import { Alert } from '#ui/alert.tsx';
import { Checkbox } from '#ui/checkbox.tsx';
import { describeFailure } from '../host/failures.ts';
import { showToast, useHost, useIdentity, useText } from '../host/host.ts';

interface Props {
  /** The server fetches the page, so this must be a finished address. */
  url: string;
  /** What a stored item says of it. That shows until the server answers, and the server is asked again when it changes. */
  known?: PageFault | null;
}

/** Says so if screens would skip a web page. */
export function PageWarning({ url, known = null }: Props): ReactElement | null {
  const host = useHost();
  const { client } = host;
  const t = useText();
  const { group } = useIdentity();
  const [checked, setChecked] = useState<PageCheck & { url: string }>();

  useEffect(() => {
    const leaving = new AbortController();
    client.call<PageCheck>('/pages/check', { method: 'POST', body: { url }, signal: leaving.signal }).then(
      (check) => setChecked({ ...check, url }),
      // Saving checks it again.
      () => {},
    );
    return () => leaving.abort();
  }, [url, known]);

  async function choose(play_anyway: boolean): Promise<void> {
    try {
      setChecked({
        ...(await client.call<PageCheck>('/pages/choice', { method: 'PUT', body: { url, play_anyway } })),
        url,
      });
    } catch (error) {
      // Drawing it again takes the tick back.
      setChecked((last) => last && { ...last });
      const { title, text } = describeFailure(t, error);
      showToast(host, { tone: 'error', title: title ?? text });
    }
  }

  const { page_fault, play_anyway } = checked?.url === url ? checked : { page_fault: known, play_anyway: false };
  if (!page_fault && !play_anyway) return null;
  const mayChoose =
    (play_anyway || page_fault === 'refuses_frames') && !group && client.session.can('publish_channels');
  return (
    <>
      <Alert tone={page_fault ? 'warning' : 'info'}>
        {t(page_fault ? `content.page_faults.${page_fault}` : 'content.page_played_anyway')}
      </Alert>
      {mayChoose && (
        <Checkbox checked={play_anyway} onChange={() => void choose(!play_anyway)}>
          {t('content.page_play_anyway')}
        </Checkbox>
      )}
    </>
  );
}
