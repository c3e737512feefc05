import { signal } from '@preact/signals';
import { createRef, type ReactElement, type ReactNode } from 'react';
import { ApiError } from '#client/api-error.ts';
import { ownerOf } from '#client/session.ts';
import { textsIn } from '#client/texts.ts';
import { describeFailure } from '#features/kit/host/failures.ts';
import { type Destination, type Host, showToast } from '#features/kit/host/host.ts';
import { showLoading } from '#features/kit/host/loading-line.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { placeOf } from '#features/kit/sections/paths.ts';
import { UploadCorner } from '#features/library/index.ts';
import { LazyTakeoverDialog, TakeoverBanner } from '#features/publishing/index.ts';
import { fire } from './events.ts';
import type { Family } from './families.ts';
import { SignageElement } from './signage-element.tsx';
import { SignedIn } from './signed-in.tsx';
import { UnsavedWork } from './unsaved-work.ts';

/** An element knows its own section. The others, and its own editor, are fetched when a link is followed. */
const loadPages = (): Promise<typeof import('./in-place.tsx')> => import('./in-place.tsx');

export const InPlace = onDemand(async () => (await loadPages()).InPlace, ['shell']);

const samePage = (one: string, other: string): boolean => placeOf(one).pathname === placeOf(other).pathname;

/** The dashboard, the devices and a device's page. */
const sendsTakeovers = (path: string): boolean => /^\/(devices|$)/.test(placeOf(path).pathname);

/**
 * An element that shows pages. Its attributes name one, and follow the user. Any other page that a link leads to goes to
 * the element whose own it is, or else opens in this one's place.
 *
 * @slot signed-out - In place of the prompt to sign in.
 */
export abstract class PageElement extends SignageElement {
  /** The console's path for what the attributes name. */
  protected abstract ownPath(): string;

  /** The attributes that would name a path. Undefined for one that is not this element's own. */
  protected abstract attributesFor(path: string): Record<string, string> | undefined;

  protected abstract ownView(path: string): ReactNode;

  /** It has its own navigation, scrolling area and upload tray, so it takes no links from other elements. */
  protected readonly isWholeConsole: boolean = false;

  /** The element's own page, and those that were opened over it. It lags behind the attributes while the user is asked. */
  readonly #paths = signal<string[]>([]);
  #lastNamed: string | undefined;
  readonly #area = createRef<HTMLDivElement>();
  readonly #work = new UnsavedWork(this.#area);
  /** What the host had set, where the user has since chosen otherwise. */
  readonly #choices = new Map<string, { hosts: string; users: string }>();
  protected family: Family | undefined;
  #host: Host | undefined;
  /** Who was signed in when the element was taken off the page. */
  #lastOwner: string | undefined;
  /** Browsers answer `import()` in any order, so each link that is followed waits for the last. */
  #lastLoading: Promise<unknown> = Promise.resolve();

  /** Whether an editor or a form in it holds changes that are not saved. Ask before your router removes the element. */
  get unsaved(): boolean {
    return this.#work.exists;
  }

  protected override extend(host: Host, family: Family): Host {
    if (this.family && (family !== this.family || this.#owner() !== this.#lastOwner)) this.forgetUser();
    this.#showNamed();
    this.family = family;
    this.#host = {
      ...host,
      returnTo: () => this.getAttribute('return-to') ?? '',
      loadReview: async () => (await loadPages()).loadReview(),
      TakeoverDialog: LazyTakeoverDialog,
      showLoading: (code) => showLoading(this.#area.current, code),
      holdNavigation: this.#work.hold,
      askToLeave: (leave, stay) => this.#work.attempt(leave, stay),
      navigate: (to) => (to.name === 'guest' ? host.navigate(to) : void this.#navigate(to)),
    };
    return this.#host;
  }

  #owner(): string | undefined {
    return this.family && ownerOf(this.family.client.session.state.peek());
  }

  readonly #onUserGone = (): void => {
    if (!this.isConnected) this.#lastOwner = this.#owner();
    else {
      this.forgetUser();
      this.#showNamed();
    }
  };

  protected view(): ReactElement {
    this.#followAttributes();
    const Pages = this.#Pages;
    // Without a prop that is new each time, only a change of its signals would draw it again.
    return <Pages attributes={this.getAttributeNames()} />;
  }

  readonly #Pages = (_: { attributes: string[] }): ReactElement => {
    const paths = this.#paths.value;
    const [path, before] = [paths.at(-1) as string, paths.at(-2)];
    const readonly = this.hasAttribute('readonly');
    return (
      <SignedIn hasShell={this.isWholeConsole} guestView={this.guestView?.()} onUserGone={this.#onUserGone}>
        <div ref={this.#area} tabIndex={-1} style={{ outline: 'none' }}>
          {!this.isWholeConsole && paths.some(sendsTakeovers) && <TakeoverBanner inset readonly={readonly} />}
          {before ? <InPlace path={path} back={before} readonly={readonly} /> : this.ownView(path)}
          {!this.isWholeConsole && <UploadCorner path={path} />}
        </div>
      </SignedIn>
    );
  };

  /** In place of the prompt to sign in. */
  protected guestView?(): ReactNode;

  /** Shows one of the element's own pages, which the user has chosen. */
  protected show(path: string): void {
    for (const [name, users] of Object.entries(this.attributesFor(path) ?? {})) {
      const [last, now] = [this.#choices.get(name), this.getAttribute(name) ?? ''];
      this.#choices.set(name, { hosts: last?.users === now ? last.hosts : now, users });
      Reflect.set(this, name, users);
    }
    this.#showNamed();
  }

  /** The next user starts where the host had put the element. */
  protected forgetUser(): void {
    for (const [name, { hosts, users }] of this.#choices)
      if ((this.getAttribute(name) ?? '') === users) Reflect.set(this, name, hosts);
    this.#choices.clear();
  }

  #showNamed(): void {
    this.#lastNamed = this.ownPath();
    this.#paths.value = [this.#lastNamed];
  }

  #followAttributes(): void {
    const path = this.ownPath();
    if (path === this.#lastNamed) return;
    this.#lastNamed = path;
    this.#work.withdrawQuestion();
    this.#leaveFor(path, () => this.#showNamed(), this.#stay);
  }

  /** The host has moved on, as after the browser's Back, but the user keeps their work. So the host is led back. */
  readonly #stay = async (): Promise<void> => {
    const paths = this.#paths.peek();
    const [path = ''] = paths;
    if (path === this.ownPath()) return;
    this.show(path);
    this.#paths.value = paths;
    fire(this, 'navigate', (await loadPages()).navigationTo({ name: 'path', path }));
  };

  #leaveFor(path: string, leave: () => void, stay?: () => void): void {
    if (samePage(path, this.#paths.peek().at(-1) ?? path)) leave();
    else this.#work.attempt(leave, stay);
  }

  /** The other elements of the page whose own a path is. */
  #othersFor(path: string): PageElement[] {
    return (this.family?.elements.peek() ?? []).filter(
      (other): other is PageElement =>
        other !== this &&
        other instanceof PageElement &&
        !other.isWholeConsole &&
        other.attributesFor(path) !== undefined,
    );
  }

  async #navigate(to: Destination): Promise<void> {
    const host = this.#host as Host;
    const loading = this.#lastLoading.then(loadPages, loadPages);
    this.#lastLoading = loading;
    host.showLoading?.(loading);
    const pages = await loading.catch(() => {
      const { title, text } = describeFailure(textsIn(host.language.peek()), new ApiError(0));
      showToast(host, { tone: 'error', title: title ?? text });
    });
    if (!pages) return;
    const navigation = pages.navigationTo(to);
    const { path } = navigation;
    const here = this.attributesFor(path) || this.#paths.peek().some((open) => samePage(open, path));
    const others = here ? [] : this.#othersFor(path);
    // Unless one can be seen, the link would seem to do nothing.
    const target = (): PageElement => others.find((other) => other.checkVisibility()) ?? this;
    const replace = navigation.replace || path === this.#paths.peek().at(-1);

    const go = async (): Promise<void> => {
      if (!fire(this, 'navigate', { ...navigation, replace })) return;
      // The host may answer by opening its tab with that element.
      if (others.length > 0 && target() === this) await new Promise(requestAnimationFrame);
      const chosen = target();
      // Tables in the host's other tabs are filtered too. An editor opens once.
      for (const other of others) if (other === chosen || !navigation.id) other.#leaveFor(path, () => other.show(path));
      if (chosen === this) return this.#leaveFor(path, () => this.#open(path));
      chosen.#reveal();
    };
    target().#leaveFor(path, go);
  }

  #open(path: string): void {
    const paths = this.#paths.peek();
    const known = paths.findIndex((open) => samePage(open, path));
    if (this.attributesFor(path)) this.show(path);
    else this.#paths.value = [...(known < 0 ? paths : paths.slice(0, known)), path];
    if (known !== paths.length - 1) requestAnimationFrame(() => this.#arrive());
  }

  /** The link that was followed is gone, and may have been far down a long page. */
  #arrive(): void {
    if (document.activeElement === document.body) this.#area.current?.focus({ preventScroll: true });
    if (this.getBoundingClientRect().top < 0 && this.matches(':focus-within') && !this.isWholeConsole)
      this.scrollIntoView();
  }

  #reveal(): void {
    this.#area.current?.focus({ preventScroll: true });
    this.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  }
}
