import { LOGIN } from '#features/kit/host/guest-steps.ts';
import { GuestElement } from '../guest-element.tsx';
import { defineElement } from '../signage-element.tsx';

/**
 * The whole guest flow, starting at sign-in. It signs in every widget with the same `api-url` and `brand`.
 * Once the user is in, it is a strip with their name and "Log out", and matches `:state(signed-in)`.
 *
 * @tagname signage-login
 */
export class SignageLogin extends GuestElement {
  protected firstStep = LOGIN;
}

defineElement('signage-login', SignageLogin);
