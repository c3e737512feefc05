/** In the order of Annex II of Regulation (EU) 1169/2011. */
export const ALLERGENS = [
  'gluten',
  'crustaceans',
  'eggs',
  'fish',
  'peanuts',
  'soya',
  'milk',
  'nuts',
  'celery',
  'mustard',
  'sesame',
  'sulphites',
  'lupin',
  'molluscs',
] as const;
export type Allergen = (typeof ALLERGENS)[number];

/** The cereals and nuts that the annex names one by one. */
export const KINDS = {
  gluten: ['wheat', 'rye', 'barley', 'oats', 'spelt', 'khorasan'],
  nuts: ['almonds', 'hazelnuts', 'walnuts', 'cashews', 'pecans', 'brazil_nuts', 'pistachios', 'macadamias'],
} as const;
export type Kind = (typeof KINDS)[keyof typeof KINDS][number];

export function kindsOf(allergen: Allergen): readonly Kind[] {
  return allergen === 'gluten' || allergen === 'nuts' ? KINDS[allergen] : [];
}

export const DECLARATIONS = ['contains', 'may_contain', 'free'] as const;
export const STATES = [...DECLARATIONS, 'not_entered'] as const;
export type State = (typeof STATES)[number];
