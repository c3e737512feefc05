import { type ReactElement, useEffect, useState } from 'react';
import type { PageCheck } from '#contract/schemas/media.ts';
import { Alert } from '#ui/alert.tsx';
import { useHost, useText } from '../host/host.ts';

/** Says so if screens would skip a web page. The server fetches the page, so `url` must be a finished address. */
export function PageWarning({ url }: { url: string }): ReactElement | null {
  const { client } = useHost();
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

  const fault = checked?.url === url && checked.page_fault;
  return fault ? <Alert tone="warning">{t(`content.page_faults.${fault}`)}</Alert> : null;
}
