import type { ReactElement } from 'react';
import type { Dashboard } from '#contract/schemas/dashboard.ts';
import { ContactEntries } from '#features/insight/index.ts';
import { useText } from '#features/kit/host/host.ts';
import * as css from './panels.css.ts';

export function Contacts({ contact }: Pick<Dashboard, 'contact'>): ReactElement {
  return (
    <>
      <div className={css.head}>
        <h2 className={css.heading}>{useText()('shell.support')}</h2>
      </div>
      <div className={css.contacts}>
        <ContactEntries contact={contact} />
      </div>
    </>
  );
}
