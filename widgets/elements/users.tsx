import type { User } from '#contract/schemas/people.ts';
import type { Namespace } from '#contract/texts.ts';
import { users, usersSection } from '#features/identity/index.ts';
import { ListElement } from '../list-element.tsx';
import { defineElement } from '../signage-element.tsx';

/**
 * The account's users, with invitations, and one's editor in their place.
 *
 * @tagname signage-users
 */
export class SignageUsers extends ListElement<User> {
  static override attributeTypes = { ...ListElement.attributeTypes, 'return-to': 'string' } as const;

  /**
   * The page of your site to which an invitation leads back, such as `/signage`. By default, the open one.
   * @attr return-to
   */
  declare returnTo: string;

  static override namespaces: Namespace[] = ['table', ...users.texts];
  protected description = users;
  protected table = usersSection;
}

defineElement('signage-users', SignageUsers);
