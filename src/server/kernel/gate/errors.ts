import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import type { Failure } from '#contract/schemas/basics.ts';
import type { ErrorCode } from '#contract/texts.ts';
import { QueryTimeout } from '../database/timeouts.ts';
import { Unavailable } from '../platform/availability.ts';
import { Refusal } from '../platform/refusal.ts';
import { textsIn } from '../platform/texts.ts';
import { diskFull, isDiskFull } from '../storage/reserve.ts';
import { MOST_FAULTS, readInput } from './bounded-checks.ts';
import { languageOf } from './caller.ts';
import { schemaFaults } from './schema-faults.ts';

/** Clients act on these by name, so the name is the message. */
const NAMED_MESSAGES = new Set<ErrorCode>(['unauthenticated', 'step_owed', 'devices_not_found']);

export const checkWithZod: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (input: unknown) => {
    const result = readInput(schema, input);
    if (result.success) return { value: result.data };
    return { error: new Refusal(400, 'invalid', { faults: schemaFaults(result.error) }) };
  };

function asRefusal(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof QueryTimeout)
    return new Refusal(503, 'unavailable', { text: 'errors.query_timeout', retryAfterSeconds: 30 });
  if (error instanceof Unavailable) return new Refusal(503, 'unavailable', { retryAfterSeconds: 5 });
  if (isDiskFull(error)) {
    request.log.error({ err: error, req: request }, 'the disk is full');
    return diskFull();
  }
  const status = error.statusCode ?? 500;
  if (status === 413) {
    return new Refusal(413, 'too_large', { values: { kilobytes: request.routeOptions.bodyLimit / 1024 } });
  }
  if (status === 415) return new Refusal(415, 'unsupported_type');
  if (status === 404 || status === 403) return new Refusal(404, 'not_found');
  if (status < 500) return new Refusal(400, error.code?.includes('JSON') ? 'malformed_json' : 'malformed_request');
  request.log.error({ err: error, req: request }, 'request failed');
  return new Refusal(500, 'internal');
}

/** Words a failure in the caller's language, and sets the reply's status. */
export function describeError(error: Error, request: FastifyRequest, reply: FastifyReply): Failure {
  const { status, code, details } = asRefusal(error as FastifyError, request);
  const t = textsIn(languageOf(request));

  const errors = new Map<string, string[]>();
  for (const { field, text, values } of details.faults?.slice(0, MOST_FAULTS) ?? []) {
    errors.set(field, [...(errors.get(field) ?? []), t(text, values)]);
  }
  const causes = [...errors].map(([field, messages]) => `${field}: ${messages[0]?.replace(/\.?$/, '.')}`).join(' ');

  const body: Failure = {
    success: false,
    code,
    message: NAMED_MESSAGES.has(code)
      ? (details.name ?? code)
      : t(details.text ?? `errors.${code}`, { causes, ...details.values }),
    errors: errors.size > 0 ? Object.fromEntries(errors) : undefined,
  };
  if (details.retryAfterSeconds) reply.header('retry-after', details.retryAfterSeconds);
  reply.status(status);
  return body;
}

/** Every failure leaves as `{ success: false, code, message, errors? }`. */
export function answerError(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  // Its route may have allowed caching already.
  void reply
    .header('cache-control', 'no-store')
    .type('application/json')
    .send(describeError(error, request, reply));
}
