import { type ReactElement, useEffect, useState } from 'react';
import type { FramingVerdict } from '#contract/schemas/media.ts';
import { takesIn } from '#domain/host-source.ts';
import { describeFailure } from '#features/kit/host/failures.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { Alert } from '#ui/alert.tsx';
import { Badge } from '#ui/badge.tsx';
import { hint } from '#ui/field.css.ts';

interface Props {
  /** A page or a site. */
  url: string;
  allowed: string[];
}

/** Says whether screens can show an address. It asks once, because each question costs the account a fetch. */
export function FramingCheck({ url, allowed }: Props): ReactElement {
  const { client } = useHost();
  const t = useText();
  const [outcome, setOutcome] = useState<{ url: string; verdict?: FramingVerdict; error?: unknown }>();
  const wildcard = /^\w+:\/\/\*/.test(url);
  const insecure = url.startsWith('http:') && new URL(client.apiUrl, location.href).protocol === 'https:';

  useEffect(() => {
    if (wildcard || insecure) return;
    const leaving = new AbortController();
    void client
      .call<FramingVerdict>('/whitelists/check', { method: 'POST', body: { url }, signal: leaving.signal, timeout: 0 })
      .then(
        (verdict) => setOutcome({ url, verdict }),
        (error) => leaving.signal.aborted || setOutcome({ url, error }),
      );
    return () => leaving.abort();
  }, [url]);

  if (insecure) return <Alert tone="warning">{t('whitelists.check.insecure')}</Alert>;
  if (wildcard) return <p className={hint}>{t('whitelists.check.wildcard')}</p>;
  if (outcome?.url !== url) return <p className={hint}>{t('whitelists.check.running')}</p>;
  if (!outcome.verdict)
    return <p className={hint}>{t('whitelists.check.failed', { cause: describeFailure(t, outcome.error).text })}</p>;
  const { site, refused_by } = outcome.verdict;
  if (refused_by) return <Alert tone="warning">{t('whitelists.check.refuses', { header: refused_by })}</Alert>;
  if (!allowed.some((one) => takesIn(one, site)))
    return <Alert tone="warning">{t('whitelists.check.elsewhere', { site })}</Alert>;
  return (
    <div>
      <Badge type="active">{t('whitelists.check.fine')}</Badge>
    </div>
  );
}
