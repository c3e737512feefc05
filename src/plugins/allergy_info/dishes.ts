import type { Translate } from '#contract/texts.ts';
import { fold } from '#domain/folding.ts';
import { ALLERGENS, type Allergen, kindsOf, type State } from './allergens.ts';
import type { Dish } from './schema.ts';

export function stateOf({ allergens }: Dish, allergen: Allergen): State {
  return allergens[allergen] ?? 'not_entered';
}

export function allergensIn(dish: Dish, state: State): Allergen[] {
  return ALLERGENS.filter((allergen) => stateOf(dish, allergen) === state);
}

export function isComplete(dish: Dish): boolean {
  return allergensIn(dish, 'not_entered').length === 0;
}

export function isPresent(dish: Dish, allergen: Allergen): boolean {
  return ['contains', 'may_contain'].includes(stateOf(dish, allergen));
}

/** The dishes that are declared free from all that a guest avoids, and those that are left out only for a missing entry. */
export function filtered(dishes: Dish[], avoided: Allergen[]): { free: Dish[]; unknown: Dish[] } {
  const isFree = (dish: Dish): boolean => avoided.every((allergen) => stateOf(dish, allergen) === 'free');
  return {
    free: dishes.filter(isFree),
    unknown: dishes.filter((dish) => !isFree(dish) && !avoided.some((allergen) => isPresent(dish, allergen))),
  };
}

/** Dishes with no category come first, and then the categories as they first appear, in their first spelling. */
export function byCategory(dishes: Dish[]): Dish[] {
  const groups = new Map<string, Dish[]>([['', []]]);
  for (const dish of dishes) {
    const group = groups.get(fold(dish.category)) ?? [];
    groups.set(fold(dish.category), [...group, { ...dish, category: group[0]?.category ?? dish.category }]);
  }
  return [...groups.values()].flat();
}

export function categoriesOf(dishes: Dish[]): string[] {
  return [...new Set(byCategory(dishes).map(({ category }) => category))].filter(Boolean);
}

/** With the dish's cereals or nuts in brackets. */
export function allergenName(dish: Dish, allergen: Allergen, t: Translate): string {
  const kinds = kindsOf(allergen).filter((kind) => dish.kinds.includes(kind));
  const name = t(`allergy_info.allergens.${allergen}`);
  return kinds.length > 0 ? `${name} (${kinds.map((kind) => t(`allergy_info.kinds.${kind}`)).join(', ')})` : name;
}

/** All that is to be said of a dish's allergens. It is never nothing. */
export function statementsOf(dish: Dish, t: Translate): { state: State; text: string }[] {
  if (allergensIn(dish, 'free').length === ALLERGENS.length) return [{ state: 'free', text: t('allergy_info.none') }];
  if (allergensIn(dish, 'not_entered').length === ALLERGENS.length)
    return [{ state: 'not_entered', text: t('allergy_info.nothing_entered') }];
  return (['contains', 'may_contain', 'not_entered'] as const).flatMap((state) => {
    const names = allergensIn(dish, state).map((allergen) => allergenName(dish, allergen, t));
    return names.length > 0 ? [{ state, text: `${t(`allergy_info.states.${state}`)}: ${names.join(', ')}` }] : [];
  });
}
