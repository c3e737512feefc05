import type { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import type { Route } from '../gate/route.ts';
import { operationId, tagOf } from './naming.ts';
import type { Converted, JsonSchema } from './schemas.ts';
import { describeAccess, needsSignIn, securityOf, takesApiToken } from './security.ts';

export interface Schemas {
  requests: Converted;
  replies: Converted;
}

const FILE = { type: 'string', format: 'binary' };

export const SHARED_HEADERS = {
  Account: {
    name: 'X-Account',
    in: 'header',
    description: "With a reseller's API token: the id of the customer to act in.",
    schema: { type: 'integer', minimum: 1 },
  },
  IdempotencyKey: {
    name: 'Idempotency-Key',
    in: 'header',
    description: 'A repeat within 24 hours gets the first answer. The same key with another request gets 422.',
    schema: { type: 'string', minLength: 1, maxLength: LIMITS.idempotencyKeyLength },
  },
};

export const asJson = (schema: JsonSchema): object => ({ 'application/json': { schema } });

function asFiles(mediaTypes: string[]): object {
  return Object.fromEntries(mediaTypes.map((type) => [type, { schema: type === 'application/json' ? {} : FILE }]));
}

function parametersOf(route: Route, { jsonOf }: Converted): object[] {
  const fields = (place: 'path' | 'query', object: z.ZodType | undefined): object[] => {
    const { properties = {}, required = [] } = object ? jsonOf(object) : ({} as JsonSchema);
    return Object.entries(properties as Record<string, JsonSchema>).map(([name, { description, ...schema }]) => ({
      name,
      in: place,
      // OpenAPI has no optional segments.
      required: place === 'path' || required.includes(name),
      description,
      schema,
    }));
  };
  const header = (name: keyof typeof SHARED_HEADERS): object => ({ $ref: `#/components/parameters/${name}` });
  return [
    ...fields('path', route.params),
    ...fields('query', route.query),
    ...(takesApiToken(route) && !route.atHome ? [header('Account')] : []),
    ...(needsSignIn(route) && route.method === 'POST' ? [header('IdempotencyKey')] : []),
  ];
}

function requestBodyOf({ body, multipart, consumes }: Route, { jsonOf }: Converted): object | undefined {
  if (multipart) {
    const properties = Object.fromEntries(multipart.map((field) => [field, FILE]));
    const required = multipart.filter((field) => field === 'file');
    const schema = { type: 'object', properties, required };
    return { required: required.length > 0, content: { 'multipart/form-data': { schema } } };
  }
  if (body) {
    const content = { [consumes ?? 'application/json']: { schema: jsonOf(body) } };
    return { required: !body.safeParse(undefined).success, content };
  }
  return consumes ? { required: true, content: asFiles([consumes]) } : undefined;
}

function successOf({ reply, produces, status }: Route, { jsonOf }: Converted): object {
  if (status === 302)
    return { 302: { description: 'A redirect', headers: { Location: { schema: { type: 'string' } } } } };
  if (status === 204) return { 204: { description: 'Done' } };
  const content = reply ? asJson(jsonOf(reply)) : produces && asFiles(produces);
  return { 200: { description: 'Done', content } };
}

export function describeOperation(route: Route, { requests, replies }: Schemas): object {
  const failure = { $ref: '#/components/responses/Failure' };
  return {
    operationId: operationId(route),
    tags: [tagOf(route)],
    summary: route.summary,
    description: describeAccess(route),
    security: securityOf(route),
    parameters: parametersOf(route, requests),
    requestBody: requestBodyOf(route, requests),
    responses: { ...successOf(route, replies), '4XX': failure, '5XX': failure },
  };
}
