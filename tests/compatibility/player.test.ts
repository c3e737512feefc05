import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'acorn';
import { describe, expect, test } from 'vitest';
import { OLDEST_CHROMIUM } from '#contract/constants.ts';
import { newerInCss } from './css.ts';
import { newerInScripts } from './scripts.ts';

const FOLDER = 'dist/public/player';

/** Newer features that the player does without where they are missing. */
const OPTIONAL = [
  ...['navigator.serial', '.forget', '.userAgentData'],
  // Preact and its signals, ofetch, and the hashes.
  ...['.moveBefore', 'Symbol.dispose', '.duplex', '.toHex', 'Uint8Array.fromHex'],
];
/** Members of the program's own objects that have the name of a newer API. */
const NAMESAKES = ['.capture', '.displayName', '.dispose', '.sources'];

function built(extension: string) {
  const names = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith(extension));
  expect(names).not.toEqual([]);
  return names.map((name) => readFileSync(join(FOLDER, name), 'utf8'));
}

const inlineScripts = () => [...built('.html')[0].matchAll(/<script>(.*?)<\/script>/gs)].map(([, script]) => script);

describe(`the built player keeps to Chromium ${OLDEST_CHROMIUM}`, () => {
  test('in the syntax, APIs and inline styles of every script', () => {
    const found = Object.entries(newerInScripts([...built('.js'), ...inlineScripts()]));
    expect(found.filter(([feature]) => ![...OPTIONAL, ...NAMESAKES].includes(feature))).toEqual([]);
  });

  test('in its stylesheet', () => {
    expect(built('.css').flatMap(newerInCss)).toEqual([]);
  });

  test('with a worker that is no module', () => {
    expect(() => parse(built('worker.js')[0], { ecmaVersion: 2019, sourceType: 'script' })).not.toThrow();
  });

  test('and tells an older browser so in ES5', () => {
    expect(inlineScripts()).toHaveLength(1);
    expect(() => parse(inlineScripts()[0], { ecmaVersion: 5 })).not.toThrow();
  });
});

describe('the check finds', () => {
  test.for([
    ['a?.b', '?.'],
    ['a ?? b', '??'],
    ['a ||= b', 'syntax after ES2020'],
    ['class A { #b() {} }', 'syntax after ES2020'],
    ['await a', 'syntax after ES2020'],
    ['structuredClone(a)', 'structuredClone'],
    ['new window.WeakRef(a)', 'window.WeakRef'],
    ['Object.hasOwn(a, b)', 'Object.hasOwn'],
    ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
    ['crypto.randomUUID()', 'crypto.randomUUID'],
    ['new Intl.Segmenter()', 'Intl.Segmenter'],
    ['a = { at: 1 }; b.at(-1)', '.at'],
    ['a.replaceAll(b, c)', '.replaceAll'],
    ['a.replaceChildren()', '.replaceChildren'],
    ['a.requestVideoFrameCallback(b)', '.requestVideoFrameCallback'],
    ['a.inert = true', '.inert'],
    ['const { userAgentData: a } = b', '.userAgentData'],
    ['a.animate(b).finished', '.finished'],
    ['a.values().map(b)', '.map() of an iterator'],
    ['a.animate([{ opacity: 0 }], 1)', 'animate() with one keyframe'],
    ['a.addEventListener(b, c, { signal: d })', 'addEventListener() with signal'],
    ['new Intl.DateTimeFormat(a, { dayPeriod: "long" })', 'DateTimeFormat() with dayPeriod'],
    ['a.style.aspectRatio = b', 'aspect-ratio'],
    ['a.style.setProperty("inset", "0")', 'inset'],
    ['a.style.cssText = "height: 100dvh"', 'the unit dvh'],
    ['Object.assign(a.style, { scale: b })', 'scale'],
    ['a("p", { style: { display: "flex", gap: 4 } })', 'gap without display: grid'],
    ['a = () => ({ color: b, overflow: "clip" })', 'overflow: clip'],
    ['a.querySelector("p:has(b)")', ':has'],
  ])('%s', ([script, feature]) => {
    expect(Object.keys(newerInScripts([script]))).toEqual([feature]);
  });

  test.for([
    ['a { display: flex; gap: 1em }', 'gap without display: grid'],
    ['a { display: flex; align-items: end }', 'align-items: end without display: grid'],
    ['a { inset: 0 }', 'inset'],
    ['a { aspect-ratio: 1 }', 'aspect-ratio'],
    ['a { appearance: none }', 'appearance'],
    ['a { overflow-wrap: anywhere }', 'overflow-wrap: anywhere'],
    ['a { color: color-mix(in srgb, red, blue) }', 'color-mix()'],
    ['a { width: 10cqw }', 'the unit cqw'],
    [':is(a, b) { top: 0 }', ':is'],
    ['a:focus-visible { top: 0 }', ':focus-visible'],
    ['a:not(b, c) { top: 0 }', ':not() with more than a simple selector'],
    ['a { b { top: 0 } }', 'a nested rule'],
    ['@container (min-width: 1px) { a { top: 0 } }', '@container'],
    ['@media (width > 1px) { a { top: 0 } }', '@media with a range'],
  ])('%s', ([css, feature]) => {
    expect(newerInCss(css)).toEqual([feature]);
  });

  test('nothing in what that version has', () => {
    expect(newerInScripts(['import("a"); Promise.allSettled(a.flatMap(b)); c = { x: 1, scale: 2 }'])).toEqual({});
    expect(newerInCss('a:not(.b) { display: grid; gap: 1em; align-items: end; width: min(1px, 2vw) }')).toEqual([]);
  });
});
