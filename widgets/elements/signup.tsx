import { SIGN_UP } from '#features/kit/host/guest-steps.ts';
import '../connect.ts';
import { GuestElement } from '../guest-element.tsx';
import { defineElement } from '../signage-element.tsx';

/**
 * The whole guest flow, starting at registration.
 *
 * @tagname signage-signup
 */
export class SignageSignup extends GuestElement {
  protected firstStep = SIGN_UP;
}

defineElement('signage-signup', SignageSignup);
