import { Circle, CircleHelp, Minus, Triangle } from 'lucide';
import type { ReactElement } from 'react';
import type { Translate } from '#contract/texts.ts';
import { directionOf } from '#domain/text-direction.ts';
import { Glyph } from '#stage/glyph.tsx';
import { ALLERGENS, kindsOf, STATES, type State } from '../allergens.ts';
import { allergenName, statementsOf, stateOf } from '../dishes.ts';
import type { Dish } from '../schema.ts';
import * as css from './view.css.ts';

const SHAPES = { contains: Circle, may_contain: Triangle, free: Minus, not_entered: CircleHelp };

interface Props {
  dish: Dish;
  t: Translate;
}

/** Each state has a shape of its own, and none is a blank. */
function Mark({ state }: { state: State }): ReactElement {
  return <Glyph of={SHAPES[state]} filled={state === 'contains'} />;
}

export function MenuRow({ dish, t }: Props): ReactElement {
  return (
    <div className={css.menuRow} dir={directionOf(dish.name)}>
      <p className={css.dishName}>
        {dish.name} {dish.description && <span className={css.description}>{dish.description}</span>}
      </p>
      <p className={css.dishName}>
        <bdi>{dish.price}</bdi>
      </p>
      <p className={css.statements}>
        {statementsOf(dish, t).map(({ state, text }) => (
          <span key={state} className={css.statement[state]} dir="auto">
            <Mark state={state} /> {text}
          </span>
        ))}
      </p>
    </div>
  );
}

export function MatrixHead({ t }: Pick<Props, 't'>): ReactElement {
  return (
    <div className={css.matrixRow}>
      <div className={css.legend}>
        {STATES.map((state) => (
          <span key={state}>
            <Mark state={state} /> {t(`allergy_info.states.${state}`)}
          </span>
        ))}
      </div>
      {ALLERGENS.map((allergen) => (
        <div key={allergen} className={css.column}>
          <span className={css.turned}>{t(`allergy_info.allergens.${allergen}`)}</span>
        </div>
      ))}
    </div>
  );
}

export function MatrixRow({ dish, t }: Props): ReactElement {
  const named = ALLERGENS.filter((allergen) => kindsOf(allergen).some((kind) => dish.kinds.includes(kind)));
  return (
    <div className={css.matrixRow}>
      <p className={css.matrixName} dir="auto">
        {dish.name}{' '}
        <span className={css.description}>{named.map((allergen) => allergenName(dish, allergen, t)).join(', ')}</span>
      </p>
      {ALLERGENS.map((allergen) => {
        const state = stateOf(dish, allergen);
        const label = `${t(`allergy_info.allergens.${allergen}`)}: ${t(`allergy_info.states.${state}`)}`;
        return (
          <span key={allergen} role="img" aria-label={label} className={css.cell[state]}>
            <Mark state={state} />
          </span>
        );
      })}
    </div>
  );
}
