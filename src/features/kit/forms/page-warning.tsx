import { type ReactElement, useEffect, useState } from 'react';
import type { PageCheck } from '#contract/schemas/media.ts';
import { Alert } from '#ui/alert.tsx';
import { Checkbox } from '#ui/checkbox.tsx';
import { describeFailure } from '../host/failures.ts';
import { showToast, useHost, useText } from '../host/host.ts';

/** Says so if screens would skip a web page. The server fetches the page, so `url` must be a finished address. */
export function PageWarning({ url }: { url: string }): ReactElement | null {
  const host = useHost();
  const { client } = host;
  const t = useText();
  const [checked, setChecked] = useState<PageCheck & { url: string }>();

  useEffect(() => {
    const leaving = new AbortController();
    client.call<PageCheck>('/pages/check', { method: 'POST', body: { url }, signal: leaving.signal }).then(
      (check) => setChecked({ ...check, url }),
      // Saving checks it again.
      () => {},
    );
    return () => leaving.abort();
  }, [url]);

  async function choose(play_anyway: boolean): Promise<void> {
    try {
      setChecked({
        ...(await client.call<PageCheck>('/pages/choice', { method: 'PUT', body: { url, play_anyway } })),
        url,
      });
    } catch (error) {
      const { title, text } = describeFailure(t, error);
      showToast(host, { tone: 'error', title: title ?? text });
    }
  }

  if (checked?.url !== url || !(checked.page_fault || checked.play_anyway)) return null;
  const { page_fault, play_anyway } = checked;
  const mayChoose = (play_anyway || page_fault === 'refuses_frames') && client.session.can('publish_channels');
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
