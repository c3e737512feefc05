import { signal } from '@preact/signals';
import { render } from 'preact';
import type { ReactElement } from 'react';
import { loadCommonTexts, loadTexts } from '#client/texts.ts';
import type { Language } from '#contract/constants.ts';
import type { Namespace } from '#contract/texts.ts';
import { pickLanguage } from '#domain/language.ts';
import type { GuestStep } from '#features/kit/host/guest-steps.ts';
import type { Host, HostEvents } from '#features/kit/host/host.ts';
import { HostContext } from '#features/kit/host/use-host.ts';
import { adoptStyles } from '#ui/sheets.ts';
import { fire } from './events.ts';
import { type Family, familyFor, serverAt } from './families.ts';
import { Frame } from './frame.tsx';

/** Lets a server-rendering framework import the elements, where there is no DOM. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

/**
 * What every widget is: a shadow root, a shared client, and a host for the feature that it shows.
 *
 * @attr lang - `en`, `de` or `ru`. By default, the page's language, then the browser's.
 * @fires signage-signed-in - A user is signed in, or another one is. `detail` is `{ user, account }`.
 * @fires signage-signed-out - Nobody is signed in any more.
 * @fires signage-session-expired - The sign-in has lapsed, and a modal asks for it again.
 * @fires signage-navigate - The user is going somewhere. `detail` has `{ name, path, section, id, replace }`, or `{ name: "guest", step }`. Cancel it to go there your own way.
 * @fires signage-error - The widget shows an error in place of its content. `detail` is `{ code, message }`.
 * @csspart button - Each button. It is also one of the next five.
 * @csspart button-primary - The main action.
 * @csspart button-secondary - An outlined button.
 * @csspart button-quiet - A button with no outline, such as an icon.
 * @csspart button-link - A button that looks like a link.
 * @csspart button-danger - An action that deletes.
 * @csspart form - Each form.
 * @csspart field - A label with its control and its hint.
 * @csspart label - A field's label.
 * @csspart input - A field's control.
 * @csspart code - The six boxes of a code.
 * @csspart alert - A message.
 * @csspart dialog - A modal.
 * @csspart popover - A menu or a pop-up.
 * @csspart toasts - The box of passing messages.
 * @cssprop --signage-primary - The main action, links and focus rings. Text on it is black or white, whichever meets WCAG AA.
 * @cssprop --signage-surface - The background of cards, tables and modals.
 * @cssprop --signage-text - The colour of text.
 * @cssprop --signage-muted - The colour of hints, headings of columns and other quiet text. By default, a mix of text and surface.
 * @cssprop --signage-success - Online, published, done. As text, this and the next two are made dark or light enough for WCAG AA.
 * @cssprop --signage-warning - Pending, or in need of attention.
 * @cssprop --signage-danger - Errors, and actions that delete. Text on it is black or white.
 * @cssprop --signage-border - The colour of lines.
 * @cssprop [--signage-font=system-ui] - The font family. Declare its `@font-face` in your own page.
 * @cssprop [--signage-font-size=14px] - The size of ordinary text, in `px` or `rem`. Other text and the heights of controls follow it.
 * @cssprop [--signage-density=1] - A factor from 0.5 to 2 on spacing and on the heights of controls and rows. No control gets lower than 24 px.
 * @cssprop [--signage-radius=8px] - The radius of corners.
 * @cssprop [--signage-gap=16px] - The space above an element that comes right after another, unless they are in a flex or grid container.
 */
export abstract class SignageElement extends Base {
  /** Attributes by name. `defineElement` mirrors each as a property. */
  static attributeTypes: Record<string, 'string' | 'boolean'> = {
    'api-url': 'string',
    brand: 'string',
    theme: 'string',
  };

  static get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each subclass has its own attributes
    return ['lang', ...Object.keys(this.attributeTypes)];
  }

  /** The texts of the first screen, which are fetched before anything is drawn. */
  static namespaces: Namespace[] = [];

  /**
   * The server's address. By default, where the script came from, so set it if you bundle the package.
   * @attr api-url
   */
  declare apiUrl: string;
  /**
   * The uuid of a brand. By default, the signed-in account's brand.
   * @attr
   */
  declare brand: string;
  /**
   * `light`, `dark` or `auto`. By default, the page's own `color-scheme`.
   * @attr
   */
  declare theme: 'light' | 'dark' | 'auto' | '';

  protected abstract view(): ReactElement;

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #language = signal<Language>('en');
  #mounted: { family: Family; host: Host; releaseStyles(): void } | undefined;
  readonly #pageLanguage = new MutationObserver(() => this.#update());
  #updates = 0;
  #focused: HTMLElement | undefined;

  constructor() {
    super();
    // A move blurs in some browsers and not in others, so a blur counts only once the script that caused it is over.
    const noteFocus = (): void => {
      this.#focused = (this.#root.activeElement as HTMLElement | null) ?? undefined;
    };
    this.#root.addEventListener('focusin', noteFocus);
    // What a sign-in form needs for submitting arrives while the user types.
    this.#root.addEventListener('focusin', () => loadCommonTexts(this.#language.peek()).catch(() => {}));
    this.#root.addEventListener('focusout', () => queueMicrotask(noteFocus));
  }

  connectedCallback(): void {
    // A property that was set before the upgrade hides the one that mirrors its attribute.
    for (const [name, value] of Object.entries(this)) {
      if (name in Object.getPrototypeOf(this) && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
    if (this.#mounted) this.#resumeAfterMove();
    void this.#update();
  }

  /** Browsers take the focus and the top layer from an element that is moved. It gets both back. */
  #resumeAfterMove(): void {
    const focused = this.#focused;
    for (const dialog of this.#root.querySelectorAll<HTMLDialogElement>('dialog[open]:not(:modal)')) {
      dialog.removeAttribute('open');
      dialog.showModal();
    }
    focused?.focus({ preventScroll: true });
  }

  disconnectedCallback(): void {
    void this.#update();
  }

  attributeChangedCallback(): void {
    void this.#update();
  }

  /** Waits a moment first, so that several changes are drawn once and a move is not taken for a removal. */
  async #update(): Promise<void> {
    const update = ++this.#updates;
    await undefined;
    if (update !== this.#updates) return;
    if (!this.isConnected) return this.#unmount();

    const language = pickLanguage([
      this.lang,
      this.parentElement?.closest('[lang]')?.getAttribute('lang'),
      document.documentElement.lang,
      ...navigator.languages,
    ]);
    const family = familyFor(serverAt(this.apiUrl), this.brand, language, this);
    if (family !== this.#mounted?.family) this.#mount(family);
    family.client.language = language;

    const loaded = await loadTexts(language, (this.constructor as typeof SignageElement).namespaces).then(
      () => true,
      () => false,
    );
    if (update !== this.#updates || !this.#mounted) return;
    // With the server down, the language on screen is better than none.
    if (loaded || !this.#root.firstChild) this.#language.value = language;
    render(
      <HostContext.Provider value={this.#mounted.host}>
        <Frame
          theme={this.theme}
          stacked={isStacked(this)}
          lapse={() =>
            family.elements.value.find((element) => element.checkVisibility()) === this &&
            family.Lapse && <family.Lapse />
          }
        >
          {this.view()}
        </Frame>
      </HostContext.Provider>,
      this.#root,
    );
  }

  #mount(family: Family): void {
    this.#unmount();
    const host: Host = {
      get client() {
        return family.client;
      },
      language: this.#language,
      toasts: signal([]),
      area: this,
      href: () => undefined,
      navigate: (to) => to.name === 'guest' && fire(this, 'navigate', to) && this.showStep?.(to.step),
      leave: (url) => location.assign(url),
      report: (name: keyof HostEvents, detail: HostEvents[keyof HostEvents]) => void fire(this, name, detail),
    };
    this.#mounted = { family, host: this.extend?.(host, family) ?? host, releaseStyles: adoptStyles(this.#root) };
    this.#pageLanguage.observe(document.documentElement, { attributeFilter: ['lang'] });
    family.elements.value = [...family.elements.peek(), this];
  }

  #unmount(): void {
    if (!this.#mounted) return;
    render(null, this.#root);
    const { elements } = this.#mounted.family;
    elements.value = elements.peek().filter((element) => element !== this);
    this.#mounted.releaseStyles();
    this.#pageLanguage.disconnect();
    this.#mounted = undefined;
  }

  /** Of an element with the guest flow. */
  protected showStep?(step: GuestStep): void;

  /** Of an element that offers its feature more than this host does. */
  protected extend?(host: Host, family: Family): Host;
}

/** Whether an element lies right under another of ours. In a flex or grid container, the spacing is the host's. */
function isStacked(element: Element): boolean {
  const afterAnother = element.previousElementSibling?.localName.startsWith('signage-') ?? false;
  return afterAnother && !/flex|grid/.test(getComputedStyle(element.parentElement ?? element).display);
}

/** Registers an element, with a property for each of its attributes. Loading the script twice does no harm. */
export function defineElement(
  tag: string,
  Element: CustomElementConstructor & Pick<typeof SignageElement, 'attributeTypes' | 'namespaces'>,
): void {
  for (const [attribute, type] of Object.entries(Element.attributeTypes)) {
    Object.defineProperty(
      Element.prototype,
      attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
      {
        get(this: HTMLElement): string | boolean {
          return type === 'boolean' ? this.hasAttribute(attribute) : (this.getAttribute(attribute) ?? '');
        },
        set(this: HTMLElement, value: unknown): void {
          if (!value) this.removeAttribute(attribute);
          else this.setAttribute(attribute, type === 'boolean' ? '' : String(value));
        },
      },
    );
  }
  if (!globalThis.customElements || customElements.get(tag)) return;
  customElements.define(tag, Element);
  // A page that loads the script ahead of the element is about to add one, most likely in its own language.
  if (!document.querySelector(tag))
    loadTexts(pickLanguage([document.documentElement.lang, ...navigator.languages]), Element.namespaces).catch(
      () => {},
    );
}
