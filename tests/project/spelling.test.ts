import { expect, test } from 'vitest';
import { textsOf } from '../support/texts.ts';

const BRITISH = [
  /(col|behavi|fav|flav|neighb|hon|lab|hum|harb|sav|vap)our/,
  /(cent|met|lit|theat|fib)re(s|d)?\b/,
  /(cancel|label|model|travel|total|signal|level|dial)l(ed|ing|er)/,
  /\w{3}is(e|es|ed|ing|er|ers|ation|ations)\b/,
  /lys(e|ed|ing)\b/,
  /(lic|def|off)ence/,
  /(catal|dial|anal)ogue/,
  /\b(grey\w*|programmes?|enrols?|enrolment|fulfils?|judgement|artefacts?|ageing|whilst|learnt|soya|sulph\w+|molluscs?|savoury|yoghurts?|chilli\w*)\b/,
];
/** These end so in every variety. */
const ALWAYS_ISE =
  /(advert|surpr|prom|prem|exerc|superv|franch|merchand|enterpr|otherw|likew|clockw|prec|conc|rev|adv|pra|cru|compr|expert|mayonna|bologna|sunr|fundra|bra)is/;
/** Headings that an import accepts, which nobody is shown. */
const ACCEPTED = /^sheets\.aliases\./;

const britishIn = (text: string) =>
  (
    text
      .replace(/{{.*?}}/g, '')
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  ).filter((word) => !ALWAYS_ISE.test(word) && BRITISH.some((pattern) => pattern.test(word)));

test('English texts, mail included, have American spelling', () => {
  expect(britishIn('Your organisation has otherwise cancelled its grey {{colour}} licence')).toEqual([
    'organisation',
    'cancelled',
    'grey',
    'licence',
  ]);
  const found = [...textsOf('en')].flatMap(([key, text]) =>
    ACCEPTED.test(key) ? [] : britishIn(text).map((word) => `${key}: ${word}`),
  );
  expect(found).toEqual([]);
});
