import type { Failure } from '#contract/schemas/basics.ts';

/** A call that failed. `message` is the server's own sentence, or empty when it gave none. */
export class ApiError extends Error {
  readonly code: string | undefined;
  readonly errors: Record<string, string[]>;

  /** `status` is 0 when no reply came. */
  constructor(
    readonly status: number,
    failure?: Partial<Failure>,
  ) {
    super(failure?.message ?? '');
    this.code = failure?.code;
    this.errors = failure?.errors ?? {};
  }
}

/** True also for a proxy's reply that the server behind it is gone. */
export function isNetworkError(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || (error.status > 501 && !error.code));
}

/** Of a call for one item: there is none with that id, or it is no id at all. */
export function isMissing(error: unknown): boolean {
  return error instanceof ApiError && [400, 404].includes(error.status);
}
