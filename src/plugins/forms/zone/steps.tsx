import { type FormEvent, type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { SECOND } from '#contract/constants.ts';
import type { ZoneProps } from '#stage/component-view.tsx';
import { useShrinking } from '#stage/use-shrinking.ts';
import { type Fault, faultOf, type Given, isBlank, optionsOf, tidied } from '../answering.ts';
import type { FormSource, Question, SentAnswer } from '../schema.ts';
import { Options } from './options.tsx';
import { Typing } from './typing.tsx';
import * as css from './view.css.ts';

const THANK_FOR = 5 * SECOND;

/** A visitor finishes the form that they began, whatever is saved meanwhile. */
interface Progress {
  form: FormSource;
  given: Given[];
  /** Past the last question, the answer has been sent. */
  step: number;
  fault?: Fault | 'blank';
}

function newUid(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16).padStart(8, '0')).join('');
}

/** One question at a time, and then the thanks. */
export function Steps(props: ZoneProps<'forms', FormSource> & { onFinished(): void }): ReactElement {
  const { zone, source, context, width, height, t, onFinished } = props;
  const ref = useRef<HTMLFormElement>(null);
  const [uid] = useState(newUid);
  const [begun, setBegun] = useState<Progress>();
  const progress = begun ?? { form: source, given: source.questions.map(() => []), step: 0 };
  const { form, given, step, fault } = progress;
  const question: Question | undefined = form.questions[step];
  const last = step === form.questions.length - 1;

  useShrinking(ref, [form, step, fault, width, height, context.language], css.scrolling);

  // With the focus inside, no key that a visitor presses is taken for an interaction's.
  useLayoutEffect(() => {
    const typed = ref.current?.querySelector<HTMLElement>('input, textarea');
    if (begun) (typed ?? ref.current)?.focus({ preventScroll: true });
  }, [step]);

  useEffect(() => {
    if (question) return;
    const timer = setTimeout(onFinished, THANK_FOR);
    return () => clearTimeout(timer);
  }, [!question]);

  if (!question) {
    return (
      <div className={css.thanks} dir="auto" role="status">
        <svg className={css.tick} viewBox="0 0 24 24" aria-hidden="true">
          <path d="m7 12.5 3.5 3.5 6.5-7.5" />
        </svg>
        {form.thanks || t('forms.thanks')}
      </div>
    );
  }

  function advance(event: FormEvent): void {
    event.preventDefault();
    const all = form.questions.map((one, index) => tidied(one, given[index]));
    const found = faultOf(question as Question, all[step] ?? []) ?? (last && isBlank(all) ? 'blank' : undefined);
    setBegun({ ...progress, step: found ? step : step + 1, fault: found });
    if (found || !last) return;
    const answer: SentAnswer = { uid, edition: form.edition, answered_at: Math.round(context.now()), given: all };
    void context.screen?.send(`/forms/${source.id}/answer`, answer);
  }

  const control = {
    question,
    given: given[step] ?? [],
    t,
    onChange: (own: Given) => setBegun({ form, step, given: given.map((one, at) => (at === step ? own : one)) }),
  };
  const options = optionsOf(question);
  return (
    <form ref={ref} className={css.form} tabIndex={-1} noValidate onSubmit={advance}>
      <div>
        {form.title && (
          <h2 className={css.title} dir="auto">
            {form.title}
          </h2>
        )}
        {form.intro && step === 0 && (
          <p className={css.intro} dir="auto">
            {form.intro}
          </p>
        )}
      </div>
      <div key={step} className={css.question}>
        <p className={css.label} dir="auto">
          {question.label} {!question.required && <small className={css.aside}>{t('forms.optional')}</small>}
        </p>
        {options ? (
          <Options {...control} options={options} />
        ) : (
          <Typing {...control} keyboard={zone.keyboard} language={context.language} />
        )}
      </div>
      <div className={css.foot}>
        {step > 0 && (
          <button
            type="button"
            name={`back ${step}`}
            className={css.button}
            onClick={() => setBegun({ form, given, step: step - 1 })}
          >
            {t('forms.back')}
          </button>
        )}
        {fault ? (
          <p className={css.fault} role="alert">
            {t(`forms.faults.${fault}`)}
          </p>
        ) : (
          <p className={css.place}>
            {form.questions.length > 1 && t('forms.step', { step: step + 1, total: form.questions.length })}
          </p>
        )}
        <button type="submit" name={`next ${step}`} className={css.main}>
          {t(last ? 'forms.send' : 'forms.next')}
        </button>
      </div>
    </form>
  );
}
