import type { FastifyReply } from 'fastify';
import type { Language } from '#contract/constants.ts';
import type { Branding } from '#contract/schemas/brand.ts';
import type { Translate } from '#contract/texts.ts';
import { html, type Markup, sendPage } from '#server/kernel/pages/markup.ts';
import { type Fault, type Given, longestFor, optionsOf } from '../answering.ts';
import type { Question } from '../schema.ts';
import { phoneStyle } from './phone-style.ts';

export interface Look {
  reply: FastifyReply;
  language: Language;
  t: Translate;
  brand: Branding | null;
  title: string;
}

/** A form as one visitor has it. Once it has been refused, it has what they gave. */
export interface Filling {
  uid: string;
  edition: string;
  questions: Question[];
  given?: Given[];
  faults?: (Fault | undefined)[];
}

const INPUT_TYPES: Partial<Record<Question['type'], string>> = { email: 'email', phone: 'tel' };

function send({ reply, language, t, brand, title }: Look, content: Markup): FastifyReply {
  const logo = brand?.logo
    ? html`<img src="${brand.logo}" alt="${brand.product_name}">`
    : brand && html`<b>${brand.product_name}</b>`;
  return sendPage(reply, {
    language,
    title: title || t('forms.phone.untitled'),
    style: phoneStyle(brand?.primary_colour),
    icon: brand?.favicon,
    policy: ["img-src 'self'", "form-action 'self'", "frame-ancestors 'none'"],
    body: html`<main>${logo}${title && html`<h1 dir="auto">${title}</h1>`}${content}</main>`,
  });
}

function field(t: Translate, question: Question, name: string, given: Given, fault: Fault | undefined): Markup {
  const { type, label, required } = question;
  const wording = html`${label}${!required && html` <small>${t('forms.optional')}</small>`}`;
  const note = fault && html`<p class="fault" id="${name}">${t(`forms.faults.${fault}`)}</p>`;
  const shared = html`name="${name}" ${required && type !== 'choices' && 'required'}
    ${fault && html`aria-invalid="true" aria-describedby="${name}"`}`;

  const options = optionsOf(question);
  if (options) {
    const control = type === 'choice' || type === 'rating' ? 'radio' : 'checkbox';
    const boxes = options.map(
      (option) => html`<label class="option"><input type="${control}" value="${option}" ${shared}
        ${given.includes(option) && 'checked'}>${type === 'consent' ? t('forms.yes') : option}</label>`,
    );
    const scale = type === 'rating' && html`<small>${t('forms.scale')}</small>`;
    return html`<fieldset dir="auto"><legend>${wording}</legend><div class="${type}">${boxes}</div>${scale}${note}</fieldset>`;
  }
  const typed = html`${shared} dir="auto" maxlength="${longestFor(question)}"`;
  const control =
    type === 'long_text'
      ? html`<textarea rows="4" ${typed}>${given[0]}</textarea>`
      : html`<input type="${INPUT_TYPES[type] ?? 'text'}" ${type === 'number' && html`inputmode="decimal"`} ${typed} value="${given[0]}">`;
  return html`<div dir="auto"><label class="typed">${wording}${control}</label>${note}</div>`;
}

/** It posts to another address than its own, or the browser would drop its copy of the page. */
export function sendForm(look: Look, intro: string, { uid, edition, questions, given, faults }: Filling): FastifyReply {
  const { t } = look;
  const refusal = faults && t(faults.some(Boolean) ? 'forms.phone.check' : 'forms.faults.blank');
  return send(
    look,
    html`${intro && html`<p dir="auto">${intro}</p>`}${refusal && html`<p class="fault" role="alert">${refusal}</p>`}
    <form method="post" action="?sending"><input type="hidden" name="uid" value="${uid}"><input type="hidden" name="edition" value="${edition}">
    ${questions.map((question, index) => field(t, question, `q${index}`, given?.[index] ?? [], faults?.[index]))}
    <button>${t('forms.send')}</button></form>`,
  );
}

export function sendNotice(look: Look, text: string): FastifyReply {
  return send(look, html`<p role="status">${text}</p>`);
}
