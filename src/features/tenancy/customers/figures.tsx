import type { ReactElement } from 'react';
import type { ChildAccount, Figures } from '#contract/schemas/account.ts';
import type { TextKey } from '#contract/texts.ts';
import { useHost, useText } from '#features/kit/host/host.ts';
import { sizeText } from '#features/kit/table/size-text.ts';
import * as css from './customers.css.ts';

export function Figure({ term, value, note }: { term: TextKey; value: string | number; note?: string }): ReactElement {
  const language = useHost().language.value;
  return (
    <div className={css.figure}>
      <dt className={css.term}>{useText()(term)}</dt>
      <dd className={css.number}>{value.toLocaleString(language)}</dd>
      {note && <dd className={css.note}>{note}</dd>}
    </div>
  );
}

export function UsageFigures({ of }: { of: Figures & Partial<ChildAccount> }): ReactElement {
  const t = useText();
  const language = useHost().language.value;
  const { storage_quota: quota = null, reseller } = of;
  const allowed =
    quota === null
      ? undefined
      : t(reseller ? 'customers.of_shared_quota' : 'customers.of_quota', { size: sizeText(quota, language) });
  return (
    <>
      <Figure term="customers.devices" value={of.devices} note={t('customers.online', { number: of.online })} />
      <Figure term="customers.licenses" value={of.licenses} note={t('customers.free', { number: of.free_licenses })} />
      <Figure term="customers.storage" value={sizeText(of.storage, language)} note={allowed} />
    </>
  );
}
