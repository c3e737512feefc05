import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { API_BASE } from '#contract/constants.ts';
import type { Branding } from '#contract/schemas/brand.ts';
import type { CardContent } from '#contract/schemas/dashboard.ts';
import { type AccountPlace, lineage } from '../accounts/tree.ts';
import { acrossAccounts } from '../gate/account-scope.ts';
import type { Tables } from '../platform/database/tables.ts';
import { type Platform, transact } from '../platform/platform.ts';
import { hashToken } from '../platform/secrets.ts';

export type Brand = Selectable<Tables['brands']>;

export interface BrandInput extends Omit<Branding, 'uuid' | 'logo'> {
  logo?: { media_type: string; base64: string };
  cards: CardContent;
}

export function createBrand(
  platform: Platform,
  account_id: number,
  { logo, cards, ...look }: BrandInput,
): Promise<Brand> {
  return transact(platform, async ({ db }) => {
    const image = logo && { account_id, hash: hashToken(logo.base64), ...logo };
    if (image) await db.insertInto('brand_images').values(image).execute();
    return db
      .insertInto('brands')
      .values({ account_id, uuid: randomUUID(), logo_hash: image?.hash, cards: JSON.stringify(cards), ...look })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

/** A brand's uuid is public and authorises nothing. */
export async function findBrand({ db }: Platform, uuid: string | undefined): Promise<Brand | undefined> {
  if (!uuid) return undefined;
  return acrossAccounts(db).selectFrom('brands').selectAll().where('uuid', '=', uuid.toLowerCase()).executeTakeFirst();
}

/** The account's own brand, or that of the nearest account above it. */
export async function inheritedBrand({ db }: Platform, account: AccountPlace): Promise<Brand | undefined> {
  const ids = lineage(account);
  const brands = await acrossAccounts(db).selectFrom('brands').selectAll().where('account_id', 'in', ids).execute();
  return brands.sort((a, b) => ids.indexOf(a.account_id) - ids.indexOf(b.account_id))[0];
}

export function brandingOf(brand: Brand | undefined): Branding | null {
  if (!brand) return null;
  const { uuid, product_name, primary_colour, secondary_colour, tertiary_colour, logo_hash } = brand;
  const logo = logo_hash && `${API_BASE}/brand/images/${logo_hash}`;
  return { uuid, product_name, logo, primary_colour, secondary_colour, tertiary_colour };
}
