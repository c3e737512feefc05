import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { API_BASE } from '#contract/constants.ts';
import { SCIM_PATH } from '#contract/sign-on.ts';
import type { ErrorCode } from '#contract/texts.ts';
import { describeError } from '#server/kernel/gate/errors.ts';
import { mountRoutes } from '#server/kernel/gate/gate.ts';
import { boundedJsonParser } from '#server/kernel/gate/json-body.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { scimRoutes } from './routes.ts';
import { MEDIA_TYPE, MESSAGES } from './wire.ts';

const SCIM_TYPES: Partial<Record<ErrorCode, string>> = {
  invalid: 'invalidValue',
  malformed_json: 'invalidSyntax',
  'scim.filter': 'invalidFilter',
  'scim.attribute': 'invalidFilter',
  'scim.path': 'invalidPath',
  'scim.no_target': 'noTarget',
  'scim.taken': 'uniqueness',
};

function answerInScim(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const { code, message } = describeError(error, request, reply);
  if (reply.statusCode === 401) reply.header('www-authenticate', 'Bearer');
  const scimType = SCIM_TYPES[code as ErrorCode];
  const body = { schemas: [`${MESSAGES}:Error`], status: String(reply.statusCode), scimType, detail: message };
  void reply.type(MEDIA_TYPE).send(JSON.stringify(body));
}

/** Behind the same gate as every other call, in a scope that has SCIM's media type and its form of errors. */
export async function mountScim(app: FastifyInstance, platform: Platform): Promise<void> {
  await app.register(async (scope) => {
    const parseJson = boundedJsonParser(scope);
    scope.removeAllContentTypeParsers();
    // Providers name the type on a DELETE too, which has no body.
    scope.addContentTypeParser([MEDIA_TYPE, 'application/json'], { parseAs: 'string' }, (request, body, done) =>
      body === '' ? done(null) : parseJson(request, body as string, done),
    );
    scope.addHook('preSerialization', async (_, reply) => void reply.type(MEDIA_TYPE));
    scope.setErrorHandler(answerInScim);
    mountRoutes(scope, platform, API_BASE + SCIM_PATH, scimRoutes);
  });
}
