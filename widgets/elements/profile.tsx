import type { ReactElement } from 'react';
import type { Namespace } from '#contract/texts.ts';
import { Profile, profile } from '#features/identity/index.ts';
import { defineElement } from '../signage-element.tsx';
import { SinglePageElement } from '../single-page-element.tsx';

/**
 * The user's own name, language, password and second factor.
 *
 * @tagname signage-profile
 * @csspart section - Each titled box of a page.
 * @csspart section-title - Its heading.
 */
export class SignageProfile extends SinglePageElement {
  static override namespaces: Namespace[] = profile.texts;
  protected description = profile;

  protected ownView(): ReactElement {
    return <Profile />;
  }
}

defineElement('signage-profile', SignageProfile);
