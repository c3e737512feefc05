import { ArrowLeftRight, type IconNode, LogOut, Settings } from 'lucide';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { TextKey } from '#contract/texts.ts';
import { BrandLogo } from '#features/kit/host/brand-logo.tsx';
import { describeFailure } from '#features/kit/host/failures.ts';
import { leadsTo, showToast, useHost, useIdentity, useText } from '#features/kit/host/host.ts';
import { Link } from '#features/kit/host/link.tsx';
import { LazySwitchDialog } from '#features/tenancy/index.ts';
import { Icon } from '#ui/icon.tsx';
import { useMenu } from './menu.ts';
import { pageAt, trailTo } from './pages.ts';
import * as css from './shell.css.ts';

export function Sidebar({ path }: { path: string }): ReactElement {
  const host = useHost();
  const t = useText();
  const [switching, setSwitching] = useState(false);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => void ref.current?.togglePopover(false), [path, switching]);

  async function logOut(): Promise<void> {
    try {
      await host.client.session.signOut();
    } catch (error) {
      showToast(host, { tone: 'error', title: t('shell.log_out_failed'), text: describeFailure(t, error).text });
    }
  }

  const current = (trailTo(path)[1] ?? pageAt(path))?.section;
  const link = (to: string, title: TextKey, icon: IconNode, isCurrent = to === current?.path): ReactElement => (
    <Link
      key={to}
      to={{ name: 'path', path: to }}
      className={css.item}
      part={isCurrent ? 'nav-item nav-item-current' : 'nav-item'}
      aria-current={isCurrent ? 'page' : undefined}
    >
      <Icon of={icon} />
      {t(title)}
    </Link>
  );
  const offered = useMenu();
  const listed = offered.filter(({ icon, group }) => icon && group !== 'settings' && group !== 'reseller');
  const settings = offered.find(({ group }) => group === 'settings');
  const reseller = offered.find(({ icon, group }) => icon && group === 'reseller');
  const { account, home, role, minted } = useIdentity();
  const switches = !minted && role.manage_accounts && (account.reseller || home.id !== account.id);

  return (
    <>
      <nav ref={ref} id="sidebar" popover="auto" className={css.sidebar} part="sidebar" aria-label={t('shell.menu')}>
        <div className={css.logo}>
          <BrandLogo width={160} />
        </div>
        <div className={css.pages}>
          {listed.flatMap(({ path: to, title, icon, group }, index) => [
            index > 0 && group !== listed[index - 1]?.group && <hr key={title} className={css.divider} />,
            link(to, title, icon as IconNode),
          ])}
        </div>
        <p className={css.company}>{account.company_name}</p>
        {settings && link(settings.path, 'shell.account_settings', Settings, current?.group === 'settings')}
        {!minted && (
          <button type="button" className={css.item} part="nav-item" onClick={() => host.askToLeave?.(logOut)}>
            <Icon of={LogOut} />
            {t('common.log_out')}
          </button>
        )}
        {switches && leadsTo(host, { name: 'page', section: 'childAccounts' }) && (
          <button
            type="button"
            className={css.item}
            part="nav-item"
            aria-haspopup="dialog"
            onClick={() => setSwitching(true)}
          >
            <Icon of={ArrowLeftRight} />
            {t('shell.switch_account')}
          </button>
        )}
        {reseller?.icon && link(reseller.path, reseller.title, reseller.icon, current?.group === 'reseller')}
      </nav>
      {switching && (
        <div className={css.overlay}>
          <LazySwitchDialog onClose={() => setSwitching(false)} />
        </div>
      )}
    </>
  );
}
