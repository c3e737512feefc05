import { ApiError, isNetworkError } from '#client/api-error.ts';
import type { Translate } from '#contract/texts.ts';

export interface FailureText {
  title?: string;
  text: string;
}

/** The server's own sentence, if it declined the call and said why. */
export function refusalText(error: unknown): string | undefined {
  const declined = error instanceof ApiError && error.status < 500 && error.message !== error.code;
  return (declined && error.message) || undefined;
}

/** What to tell someone whose action failed. */
export function describeFailure(t: Translate, error: unknown): FailureText {
  if (isNetworkError(error))
    return { title: t('common.errors.network_issue'), text: t('common.errors.check_connection') };
  return { text: refusalText(error) ?? t('common.something_went_wrong') };
}
