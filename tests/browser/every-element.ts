import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { ELEMENTS } from '../../widgets/list.ts';
import { publisher } from '../support/publishing.ts';
import { type Demo, expect } from './fixtures.ts';

export const GUEST_ELEMENTS = ['login', 'signup'];
export const tag = (name: string, attributes = '') => `<signage-${name} ${attributes}></signage-${name}>`;

const hasEditor = (name: string) => /extends ListElement\b/.test(readFileSync(`widgets/elements/${name}.tsx`, 'utf8'));

/** Gives every list a row. Then the markup of each element for a signed-in user, and again with its editor open. */
export async function everyElement(demo: Demo): Promise<string[]> {
  const api = await demo.api('admin');
  const content = publisher(api);
  const picture = await content.image('#0c0');
  await content.playlist([picture], 10);
  await content.create('channels', { layout_id: await content.fullScreen(picture) });
  await content.create('campaigns', { items: [{ media_id: picture }] });

  const markup: string[] = [];
  for (const name of ELEMENTS.filter((name) => !GUEST_ELEMENTS.includes(name))) {
    markup.push(tag(name));
    if (!hasEditor(name)) continue;
    const { resources } = (await api.get(`/${name}`, { filter: 'id gt 0', sort: 'id' })).body;
    markup.push(tag(name, `item="${resources[0].id}"`));
  }
  return markup;
}

/** The elements that have yet to draw their content. It runs in the page. */
export function stillLoading(): string[] {
  return [...document.querySelectorAll('*')]
    .filter(({ localName }) => localName.startsWith('signage-'))
    .filter(
      ({ shadowRoot }) =>
        !shadowRoot?.querySelector('button') ||
        shadowRoot.querySelector('[role=status][aria-label^=Loading], [aria-busy=true]') ||
        [...shadowRoot.querySelectorAll('[role=grid]')].some((grid) => !grid.querySelector('[part~=cell]')),
    )
    .map(({ outerHTML }) => outerHTML);
}

export function expectLoaded(page: Page) {
  return expect.poll(() => page.evaluate(stillLoading), { timeout: 45_000 }).toEqual([]);
}

/** The policy of the manual's "A strict site", with no Trusted Types policy allowed either. */
export function strictHeaders({ url }: Demo) {
  const [, policy] = /^Content-Security-Policy: (.+)$/m.exec(readFileSync('docs/embedding.md', 'utf8'));
  const own = policy
    .replaceAll('https://signage.example.com', url)
    .replaceAll('wss://signage.example.com', url.replace('http', 'ws'));
  return { 'content-security-policy': `${own}; trusted-types 'none'` };
}

/** Has `audit()` in the page give the policy's violations, and the globals that have been added or replaced. */
export function watchPolicyAndGlobals(page: Page) {
  return page.addInitScript(() => {
    const violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      violations.push(`${event.violatedDirective} ${event.blockedURI}`),
    );
    const watched = [
      window,
      document,
      history,
      ...[Node, Element, HTMLElement, EventTarget, History, Object, Array, Promise].map((type) => type.prototype),
    ];
    const snapshot = () =>
      watched.flatMap((object, index) =>
        Object.entries(Object.getOwnPropertyDescriptors(object)).map(
          ([name, { value, get }]) => [`${index}.${name}`, get ?? value] as const,
        ),
      );
    const before = new Map(snapshot());
    const changed = () =>
      snapshot()
        .filter(([name, value]) => !Object.is(before.get(name), value))
        .map(([name]) => name);
    Object.assign(window, {
      audit: () => ({ violations, changed: changed().filter((name) => !/audit|heard|playwright|__pw/.test(name)) }),
    });
  });
}
