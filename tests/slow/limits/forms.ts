import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { screenShowing } from '../../support/plugins.ts';
import type { Customer } from './capped-server.ts';
import { atMost, counted, coveredBy, type Entries, inNew, list, text } from './entry.ts';

const REMARK = { type: 'text', label: 'Remark' };

async function outcomeOf(call: Promise<Response>) {
  const response = await call;
  return { status: response.status, body: await response.text() };
}

/** A form, as a phone meets it. */
export async function phoneForm({ admin, create }: Customer) {
  const id = await create('forms', { questions: [REMARK] });
  const address = (await admin.get(`/forms/${id}`)).body.resource.phone_url;
  const open = () => outcomeOf(fetch(address));
  const [, edition] = /name="edition" value="(.*?)"/.exec((await open()).body);
  const fields = () => new URLSearchParams({ edition, uid: randomUUID(), q0: 'Good' });
  return { id, open, answer: () => outcomeOf(fetch(address, { method: 'POST', redirect: 'manual', body: fields() })) };
}

const answerTo = (type: string, naming?: RegExp) =>
  atMost(async ({ admin, create }) => {
    const screen = await screenShowing(admin, 'forms', await create('forms', { questions: [{ ...REMARK, type }] }));
    const { edition } = await screen.source();
    return (size) => screen.act('answer', { uid: randomUUID(), edition, answered_at: 1, given: [[text(size)]] });
  }, naming);

export const forms: Entries = {
  'FORM_LIMITS.questions': inNew('forms', (size) => ({
    questions: list(size, (index) => ({ ...REMARK, label: `Question ${index}` })),
  })),
  'FORM_LIMITS.options': inNew('forms', (size) => ({
    questions: [{ type: 'choice', label: 'Which?', options: list(size, (index) => `Option ${index}`) }],
  })),
  'FORM_LIMITS.labelLength': inNew('forms', (size) => ({ questions: [{ ...REMARK, label: text(size) }] })),
  'FORM_LIMITS.introLength': inNew('forms', (size) => ({ intro: text(size) })),
  'FORM_LIMITS.textLength': answerTo('text', /too long/),
  'FORM_LIMITS.longTextLength': answerTo('long_text'),
  'FORM_LIMITS.answers': counted(async (customer) => (await phoneForm(customer)).answer, {
    table: 'form_answers',
    naming: /form is full/,
  }),
  'FORM_LIMITS.answerBytes': coveredBy('tests/api/forms.test.ts', 'a form takes only so many bytes from phones'),
  'FORM_LIMITS.answersPerPage': {
    async run(customer, limit) {
      const { id, answer } = await phoneForm(customer);
      await answer();
      customer.copyNewest('form_answers', limit);
      const { resources, total } = (await customer.admin.get(`/forms/${id}/answers`)).body;
      expect([resources.length, total]).toEqual([limit, limit + 1]);
    },
  },
};
