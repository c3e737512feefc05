import { signal } from '@preact/signals';
import { type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import { useMenu } from '#app/menu.ts';
import { firstNamed, isNamed, unknownName } from '#app/offered.ts';
import { pageAt, pathOf, sectionNamed } from '#app/pages.ts';
import { Shell } from '#app/shell.tsx';
import { ApiError } from '#client/api-error.ts';
import type { Namespace } from '#contract/texts.ts';
import { ErrorCard } from '#features/kit/host/error-card.tsx';
import type { GuestStep } from '#features/kit/host/guest-steps.ts';
import { type Destination, type Host, leadsTo, useHost, useText } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { placeOf } from '#features/kit/sections/paths.ts';
import { type Family, hostSignsIn } from '../families.ts';
import { PageElement } from '../page-element.tsx';
import { defineElement } from '../signage-element.tsx';
import { wordsOf } from '../words.ts';

const SignIn = onDemand(async () => (await import('../app-sign-in.tsx')).AppSignIn, []);

function App({ path, sections }: { path: string; sections: string[] | undefined }): ReactElement {
  const host = useHost();
  const t = useText();
  const unknown = unknownName(sections);
  const [first = firstNamed(sections)] = useMenu();
  // Without a dashboard, it starts at the first section that the user has.
  const start = placeOf(path).pathname === '/' && !leadsTo(host, { name: 'dashboard' }) ? first?.path : undefined;
  // Before it is painted, or it could come after the user's first click and undo that.
  useLayoutEffect(() => {
    if (start && !unknown) host.navigate({ name: 'path', path: start, replace: true });
  }, [start, unknown]);

  if (!unknown) return <Shell path={start ?? path} embedded />;
  const message = t('shell.unknown_section', { section: unknown });
  return <ErrorCard error={new ApiError(400, { code: 'invalid', message })} />;
}

/**
 * The whole console with its navigation. It asks for a sign-in itself, unless the page has a `signage-login` or a `fetchToken`.
 *
 * @tagname signage-app
 * @fires signage-selection-change - Rows were ticked or unticked. `detail` is `{ count, resources }` with their ids, or `{ count, selection }` after "Select all".
 * @fires signage-devices-registered - Codes were accepted. `detail` is `{ devices }`.
 * @csspart app - The box around it all.
 * @csspart sidebar - The navigation.
 * @csspart logo - The brand's logo or name.
 * @csspart nav-item - Each entry of the navigation.
 * @csspart nav-item-current - The one that is open.
 * @csspart top-bar - The breadcrumbs, search and notifications.
 * @csspart tabs - The tabs of the settings.
 * @csspart page - The scrolling area. The parts of the other elements are inside it.
 * @cssprop [--signage-app-height=max(560px, 85dvh)] - Its height.
 */
export class SignageApp extends PageElement {
  static override attributeTypes = {
    ...PageElement.attributeTypes,
    path: 'string',
    sections: 'string',
    'return-to': 'string',
  } as const;

  /**
   * The open page, as a console address without `/admin`, such as `/layouts/edit/4` or `/media?search=menu`. It follows where the user goes.
   * @attr
   */
  declare path: string;
  /**
   * What it offers, of `dashboard devices media layouts channels playlists plugins analytics embed trash profile settings reseller`. One plugin or one page of the settings goes by the last part of its path, as `forms` or `users`. By default, all that the user may open.
   * @attr
   */
  declare sections: string;
  /**
   * The page of your site to which an invitation leads back, such as `/signage`. By default, the open one.
   * @attr return-to
   */
  declare returnTo: string;

  static override namespaces: Namespace[] = ['shell'];
  /** `sections` as it is drawn. Each link follows it, so that a change keeps the open page and its input. */
  readonly #sections = signal('');
  readonly #step = signal<GuestStep | undefined>(undefined);

  protected override readonly isWholeConsole: boolean = true;

  protected ownPath(): string {
    return this.path || '/';
  }

  /** Every path is its own, so that the navigation stays around one that it does not offer. */
  protected attributesFor(path: string): { path: string } {
    return { path };
  }

  protected override view(): ReactElement {
    this.#sections.value = this.sections;
    return super.view();
  }

  protected ownView(path: string): ReactElement {
    return <App path={path} sections={wordsOf(this.sections)} />;
  }

  protected override extend(host: Host, family: Family): Host {
    const offers = (to: Destination): boolean => {
      const section = to.name !== 'guest' && pageAt(pathOf(to))?.section;
      return !section || isNamed(section, wordsOf(this.#sections.value));
    };
    return { ...super.extend(host, family), section: sectionNamed, offers };
  }

  protected override guestView(): ReactNode {
    const hasForm = this.family?.elements.value.some(({ localName }) => /login|signup/.test(localName));
    return !hasForm && !hostSignsIn.value && <SignIn element={this} chosen={this.#step} />;
  }

  protected override showStep(step: GuestStep): void {
    this.#step.value = step;
  }

  /** The path stays, since the host's address may hold it. */
  protected override forgetUser(): void {
    this.#step.value = undefined;
  }
}

defineElement('signage-app', SignageApp);
