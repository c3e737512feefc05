import { ApiError } from '#client/api-error.ts';
import type { Translate } from '#contract/texts.ts';

/** The browser's own checks, in the host's language and in the shape that the server refuses in. */
export function refusalOf(t: Translate, invalid: HTMLInputElement[]): ApiError {
  const errors = invalid.map(({ name, type, validity, validationMessage }) => {
    if (validity.customError) return [name, [validationMessage]];
    const malformed = type === 'email' ? 'common.errors.invalid_email' : 'common.errors.invalid_value';
    return [name, [t(validity.valueMissing ? 'common.errors.required' : malformed)]];
  });
  return new ApiError(400, { message: t('common.errors.complete_all_fields'), errors: Object.fromEntries(errors) });
}
