import type { Translate } from '#contract/texts.ts';
import { accountById, type User } from '../accounts/accounts.ts';
import { logoAsPng } from '../accounts/brand-images.ts';
import { inheritedBrand, productNameOf } from '../accounts/brands.ts';
import { addressOf } from '../accounts/domains.ts';
import type { Platform } from '../platform/platform.ts';
import { textsIn } from '../platform/texts.ts';
import { queueMail } from './delivery.ts';
import { type Letter, letterAsHtml, letterAsText } from './letter.ts';
import type { Message } from './message.ts';

const LOGO_ID = 'logo@mail';

/** What a letter is written with: the reader's language and brand. */
export interface MailContext {
  t: Translate;
  product: string;
  /** Where the reader reaches this server. Every link begins with it. */
  address: string;
  /** The address of a guest page under the reader's brand. */
  link(path: string): string;
}

/** Queues a mail to a user, unless their account is deleted. In a transaction, it is sent only if that commits. */
export async function mailUser(platform: Platform, user: User, write: (context: MailContext) => Letter): Promise<void> {
  const { settings, publicUrl } = platform;
  const account = await accountById(platform, user.account_id);
  if (account.deleted_at !== null) return;
  const brand = await inheritedBrand(platform, account);
  const domain = platform.domains.of(account);
  const product = productNameOf(brand);
  const logo = await logoAsPng(platform, brand);

  const address = addressOf(platform, account);
  const uuid = brand && brand.uuid !== domain?.brand ? `/${brand.uuid}` : '';
  const link = (path: string): string => `${address}${path}${uuid}?lng=${user.language}`;
  const letter = write({ t: textsIn(user.language), product, address, link });
  const head = { language: user.language, product, colour: brand?.primary_colour, logoId: logo && LOGO_ID };
  const message: Message = {
    from: {
      name: brand?.mail_sender_name ?? product,
      address: domain?.sender ?? settings.MAIL_FROM ?? `no-reply@${new URL(publicUrl()).hostname}`,
    },
    to: user.email,
    subject: letter.subject,
    text: letterAsText(letter, head),
    html: letterAsHtml(letter, head),
    attachments: logo ? [{ cid: LOGO_ID, filename: 'logo.png', content: logo, encoding: 'base64' }] : [],
  };

  await queueMail(platform, user.account_id, message);
}
