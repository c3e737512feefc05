import { MINUTE } from '#contract/constants.ts';
import type { Database } from '../database/tables.ts';
import { acrossAccounts } from '../gate/account-scope.ts';
import { Unavailable } from '../platform/availability.ts';
import type { Job } from '../platform/jobs.ts';
import type { Platform } from '../platform/platform.ts';
import { deletedAccounts } from './deleted.ts';
import { type AccountPlace, lineage } from './tree.ts';

/** A host name that the server's owner has approved for a brand. */
export interface Domain {
  name: string;
  url: string;
  /** The account that holds the brand. */
  accountId: number;
  /** The brand's uuid. */
  brand: string;
  sender: string | null;
}

/** The approved domains, held in memory because every request asks. */
export interface Domains {
  named(host: string | null | undefined): Domain | undefined;
  /** The account's own, or that of the nearest account above it. */
  of(account: AccountPlace): Domain | undefined;
  reload(): Promise<void>;
}

type Approved = Omit<Domain, 'url'>;

/** With the scheme and the port of the server's own address. */
export function urlOfHost({ publicUrl }: Pick<Platform, 'publicUrl'>, name: string): string {
  const { protocol, port } = new URL(publicUrl());
  return `${protocol}//${name}${port && `:${port}`}`;
}

/** Empty until it is first reloaded. */
export function createDomains({ db, publicUrl }: Pick<Platform, 'db' | 'publicUrl'>): Domains {
  let byName = new Map<string, Approved>();
  let byAccount = new Map<number, Approved>();
  let [begun, loaded] = [0, 0];

  function withUrl(approved: Approved | undefined): Domain | undefined {
    const url = approved && urlOfHost({ publicUrl }, approved.name);
    // The server may have moved to this name since the approval.
    return url && url !== publicUrl() ? { ...approved, url } : undefined;
  }

  return {
    named: (host) => (host ? withUrl(byName.get(host.toLowerCase().replace(/\.$/, ''))) : undefined),
    of: (account) => lineage(account).flatMap((id) => withUrl(byAccount.get(id)) ?? [])[0],
    async reload() {
      const number = ++begun;
      const rows = await readApproved(db);
      if (number < loaded) return;
      loaded = number;
      byName = new Map(rows.map((row) => [row.name, row]));
      byAccount = new Map(rows.map((row) => [row.accountId, row]));
    },
  };
}

function readApproved(db: Database): Promise<Approved[]> {
  return acrossAccounts(db)
    .selectFrom('brand_domains')
    .innerJoin('brands', 'brands.account_id', 'brand_domains.account_id')
    .select(['domain as name', 'brands.account_id as accountId', 'uuid as brand', 'sender'])
    .where('status', '=', 'approved')
    .where('brands.account_id', 'not in', deletedAccounts(db))
    .execute();
}

/** Keeps this process's copy current. The job makes up for a reload that failed. */
export function followDomains({ bus, domains, log, pending }: Platform): Job {
  const reload = (): void =>
    void pending
      .run(() => domains.reload())
      .catch((err: unknown) => err instanceof Unavailable || log.warn({ err }, 'domains not reloaded'));
  bus.subscribe('domains', reload);
  bus.subscribe('gap', reload);
  return { name: 'reload domains', every: MINUTE, everywhere: true, run: domains.reload };
}

/** Where an account's people and screens reach this server. Every link that they are given begins with it. */
export function addressOf({ domains, publicUrl }: Platform, account: AccountPlace): string {
  return domains.of(account)?.url ?? publicUrl();
}

/**
 * Whether an account may be used on a host. A reseller controls its domain's DNS and so may see all that is sent there:
 * it serves only that reseller's account and those below. With no domain, the host is the server's own.
 */
export function serves(domain: Domain | undefined, account: AccountPlace): boolean {
  return !domain || lineage(account).includes(domain.accountId);
}
