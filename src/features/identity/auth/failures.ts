import type { ApiError } from '#client/api-error.ts';
import type { TextKey } from '#contract/texts.ts';

export type Explain = (error: ApiError) => TextKey | undefined;

/** Gives a flow's own text for a failure. Where it has none, or the server says more than the status does, there is none. */
export function explainBy(byStatus: Record<number, TextKey>): Explain {
  return ({ status, code, message }) => {
    const saysMore = code === 'code_used_up' || (status === 400 && message !== '' && code !== 'invalid');
    return saysMore ? undefined : byStatus[status];
  };
}
