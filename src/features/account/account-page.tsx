import type { ReactElement, ReactNode } from 'react';
import type { AccountResource } from '#contract/schemas/account.ts';
import type { TextKey } from '#contract/texts.ts';
import { title as titleClass } from '#ui/layout.css.ts';
import { Loading } from '#ui/spinner.tsx';
import { page } from '../forms/settings-form.css.ts';
import { ErrorCard } from '../host/error-card.tsx';
import { useText } from '../host/host.ts';
import { useWatched } from '../host/use-watched.ts';

/** A page that waits for the account's settings. */
export function AccountPage({
  title,
  children,
}: {
  title: TextKey;
  children(account: AccountResource): ReactNode;
}): ReactElement {
  const t = useText();
  const { data, error, retry } = useWatched<{ resource: AccountResource }>({ section: 'users', path: '/account' });
  return (
    <div className={page}>
      <h1 className={titleClass}>{t(title)}</h1>
      {error.value !== undefined && <ErrorCard error={error.value} onRetry={retry} />}
      {data.value ? children(data.value.resource) : !error.value && <Loading label={t('common.loading')} />}
    </div>
  );
}
