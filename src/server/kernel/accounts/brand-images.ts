import { API_BASE } from '#contract/constants.ts';
import { acrossAccounts } from '../gate/account-scope.ts';
import type { Platform } from '../platform/platform.ts';
import type { Brand } from './brands.ts';

export function imagePath(hash: string | null): string | null {
  return hash && `${API_BASE}/brand/images/${hash}`;
}

export function findImage({ db }: Platform, hash: string): Promise<{ media_type: string; base64: string } | undefined> {
  return acrossAccounts(db)
    .selectFrom('brand_images')
    .select(['media_type', 'base64'])
    .where('hash', '=', hash)
    .executeTakeFirst();
}

/** In base 64. For mail programs, most of which draw no SVG and fetch no image. */
export async function logoAsPng({ db }: Platform, brand: Brand | undefined): Promise<string | undefined> {
  if (!brand?.logo_hash) return undefined;
  const images = acrossAccounts(db).selectFrom('brand_images').select('png').where('hash', '=', brand.logo_hash);
  return (await images.where('png', 'is not', null).executeTakeFirst())?.png ?? undefined;
}
