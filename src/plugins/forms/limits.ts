export const FORM_LIMITS = {
  questions: 20,
  options: 12,
  labelLength: 300,
  introLength: 500,
  textLength: 200,
  longTextLength: 1000,
  /** Once a form holds so many answers, it takes no more from phones. */
  answers: 50_000,
  answersPerPage: 25,
} as const;
