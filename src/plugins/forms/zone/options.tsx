import type { ReactElement } from 'react';
import type { Translate } from '#contract/texts.ts';
import { directionOf } from '#domain/text-direction.ts';
import type { Given } from '../answering.ts';
import type { Question } from '../schema.ts';
import * as css from './view.css.ts';

export interface ControlProps {
  question: Question;
  given: Given;
  t: Translate;
  onChange(given: Given): void;
}

/** Pressing one that is picked lets it go. */
export function Options({ question, options, given, t, onChange }: ControlProps & { options: string[] }): ReactElement {
  const { type, label } = question;
  function toggle(option: string): void {
    const kept = (one: string): boolean => type === 'choices' && given.includes(one);
    onChange(options.filter((one) => (one === option ? !given.includes(one) : kept(one))));
  }
  return (
    <div className={css.scrolling}>
      <fieldset className={css.group} aria-label={label}>
        <div className={type === 'rating' ? css.scale : css.options} dir={directionOf(label)}>
          {options.map((option) => (
            <button
              key={option}
              type="button"
              className={type === 'rating' ? css.rating : css.option}
              aria-pressed={given.includes(option)}
              onClick={() => toggle(option)}
            >
              {type === 'consent' ? t('forms.yes') : option}
            </button>
          ))}
        </div>
      </fieldset>
      {type === 'rating' && <p className={css.aside}>{t('forms.scale')}</p>}
      {type === 'choices' && <p className={css.aside}>{t('forms.several')}</p>}
    </div>
  );
}
