import { randomUUID } from 'node:crypto';
import type { BrandChange, BrandReply, BrandResource } from '#contract/schemas/brand.ts';
import { type Account, accountById } from '#server/kernel/accounts/accounts.ts';
import { imagePath } from '#server/kernel/accounts/brand-images.ts';
import { type Brand, brandingOf, inheritedBrand } from '#server/kernel/accounts/brands.ts';
import { flag } from '#server/kernel/database/values.ts';
import { type Platform, transact } from '#server/kernel/platform/platform.ts';
import { invalid } from '#server/kernel/platform/refusal.ts';
import { type BrandImages, drawBrandImages, storeImage } from './images.ts';

function ownBrand({ db }: Platform, accountId: number): Promise<Brand | undefined> {
  return db.selectFrom('brands').selectAll().where('account_id', '=', accountId).executeTakeFirst();
}

export async function readBrand(platform: Platform, accountId: number): Promise<BrandReply> {
  const account = await accountById(platform, accountId);
  const brand = await inheritedBrand(platform, account);
  const shared = { applied: brandingOf(brand), open_signup: account.open_signup === 1 };
  if (brand?.account_id !== accountId) return { ...shared, resource: null };
  const resource = {
    ...brandingOf(brand),
    mail_sender_name: brand.mail_sender_name,
    terms_url: brand.terms_url,
    privacy_url: brand.privacy_url,
    cards: JSON.parse(brand.cards) as BrandResource['cards'],
    open_signup: shared.open_signup,
  };
  return { ...shared, resource };
}

/** Changes the account's brand, and creates it first if there is none. In a transaction, give the images as `drawn` before it. */
export async function saveBrand(
  platform: Platform,
  account: Account,
  change: BrandChange,
  drawn?: BrandImages,
): Promise<void> {
  const { uuid: _, logo, favicon, cards, open_signup, ...columns } = change;
  const account_id = account.id;
  const images = drawn ?? (await drawBrandImages(change, { account: account_id }));

  return transact(platform, async (inner) => {
    const { db } = inner;
    const blank = { account_id, uuid: randomUUID(), product_name: account.company_name, cards: '{}' };
    await db
      .insertInto('brands')
      .values(blank)
      .onConflict((conflict) => conflict.column('account_id').doNothing())
      .execute();
    const before = (await ownBrand(inner, account_id)) as Brand;

    async function hashFor(
      field: keyof BrandImages,
      given: string | null | undefined,
      kept: string | null,
    ): Promise<string | null> {
      if (given === undefined || given === imagePath(kept)) return kept;
      if (given === null) return null;
      const image = images[field];
      if (!image) throw invalid(field, 'validation.image');
      return storeImage(inner, account_id, image);
    }
    const logo_hash = await hashFor('logo', logo, before.logo_hash);
    const favicon_hash = await hashFor('favicon', favicon, before.favicon_hash);
    await db
      .deleteFrom('brand_images')
      .where('account_id', '=', account_id)
      .where('hash', 'not in', [logo_hash ?? '', favicon_hash ?? ''])
      .execute();

    await db
      .updateTable('brands')
      .set({ ...columns, logo_hash, favicon_hash, cards: cards && JSON.stringify(cards) })
      .where('id', '=', before.id)
      .execute();
    if (open_signup !== undefined)
      await db
        .updateTable('accounts')
        .set({ open_signup: flag(open_signup) })
        .where('id', '=', account_id)
        .execute();
  });
}
