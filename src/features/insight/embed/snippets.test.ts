import { transformSync } from 'esbuild';
import { Window } from 'happy-dom';
import { expect, test } from 'vitest';
import { FIRST_CHOICE } from './choice.ts';
import { type Embedding, htmlSnippet, reactSnippet } from './snippets.ts';

const server = 'https://signage.example.com';
const embedding = (change: Partial<Embedding>): Embedding => ({ ...FIRST_CHOICE, server, brand: 'b-1', ...change });
const AWKWARD = `name co "Tom & Jerry's" or name eq "><b>{x}\\ &amp;"`;

test('a guest form reserves its space, and takes no attribute of another widget', () => {
  expect(htmlSnippet(embedding({ widget: 'signup', lang: 'de', theme: 'dark', filter: 'x', cards: ['news'] }))).toBe(
    `<script type="module" src="${server}/widgets/signage.js"></script>
<signage-signup brand="b-1" lang="de" theme="dark" style="display: block; min-height: 560px"></signage-signup>`,
  );
});

test('the app comes alone, as it asks for a sign-in itself', () => {
  expect(
    htmlSnippet(embedding({ filter: 'x' }))
      .split('\n')
      .slice(1),
  ).toEqual(['<signage-app brand="b-1"></signage-app>']);
});

test('what is not chosen is left out', () => {
  expect(
    htmlSnippet(embedding({ widget: 'devices', brand: undefined, withLogin: false }))
      .split('\n')
      .slice(1),
  ).toEqual(['<signage-devices></signage-devices>']);
});

test('HTML gives back the text that was typed, beside a sign-in form', () => {
  const { body } = new Window().document;
  const choice = { widget: 'devices', filter: AWKWARD, columns: ['name', 'status'], readonly: true };
  body.innerHTML = htmlSnippet(embedding(choice)).replace(/^.*\n/, '');
  expect([...body.querySelectorAll('*')].map(({ localName }) => localName)).toEqual([
    'signage-login',
    'signage-devices',
  ]);
  expect(Object.fromEntries([...body.lastElementChild.attributes].map(({ name, value }) => [name, value]))).toEqual({
    brand: 'b-1',
    filter: AWKWARD,
    columns: 'name,status',
    readonly: '',
  });
});

function rendered(choice: Partial<Embedding>) {
  const { code } = transformSync(reactSnippet(embedding(choice)), { loader: 'jsx', format: 'cjs' });
  const module = { exports: {} };
  const components = ['SignageLogin', 'SignageDevices', 'SignageRegisterDevices'].map((name) => [name, name]);
  const React = { Fragment: 'Fragment', createElement: (...parts: unknown[]) => parts };
  new Function('module', 'require', 'React', code)(module, () => Object.fromEntries(components), React);
  return module.exports.Signage();
}

test('the React snippet compiles, and gives back the text that was typed', () => {
  const shared = { apiUrl: server, brand: 'b-1' };
  expect(rendered({ widget: 'devices', search: AWKWARD, readonly: true })).toEqual([
    'Fragment',
    null,
    ['SignageLogin', { ...shared, style: { display: 'block', minHeight: 560 } }],
    ['SignageDevices', { ...shared, search: AWKWARD, readonly: true }],
  ]);
  expect(rendered({ widget: 'register-devices', withLogin: false })).toEqual(['SignageRegisterDevices', shared]);
});
