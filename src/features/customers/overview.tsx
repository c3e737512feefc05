import type { ReactElement } from 'react';
import type { ChildAccount, Overview } from '#contract/schemas/account.ts';
import { useText } from '../host/host.ts';
import { useWatched } from '../host/use-watched.ts';
import type { Section } from '../resource-table/section.ts';
import * as css from './customers.css.ts';
import { Figure, UsageFigures } from './figures.tsx';
import { customersSection } from './section.tsx';

function Totals(): ReactElement | null {
  const t = useText();
  const overview = useWatched<Overview>({ section: 'childAccounts', path: '/reseller/overview' }).data.value;
  if (!overview) return null;
  const { customers, stock } = overview;
  return (
    <dl className={css.figures}>
      <Figure
        term="shell.pages.customers"
        value={customers.accounts}
        note={t('customers.suspended', { number: customers.suspended })}
      />
      <UsageFigures of={customers} />
      {stock !== null && <Figure term="customers.stock" value={stock} />}
    </dl>
  );
}

/** The customers below what they all have together. */
export const resellerSection: Section<ChildAccount> = {
  ...customersSection,
  texts: { ...customersSection.texts, title: 'shell.pages.reseller' },
  Above: Totals,
};
