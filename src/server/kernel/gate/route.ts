import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { OwedStep } from '#contract/guest.ts';

import type { Platform } from '../platform/platform.ts';
import type { Actor, Context, Requirement } from './actor.ts';
import type { Caller } from './caller.ts';

/**
 * Who may make a call.
 * - `open`: anyone, with no check. For pages, files, and calls that carry a secret of their own, as a screen's do.
 * - `guest`: the console or an allowed origin, signed in or not.
 * - `signed-in`, or a permission: the handler gets a database that is confined to the actor's account.
 * - `owing`: the same, for a half-finished sign-in whose next step is one of these.
 */
export type Access = 'open' | 'guest' | 'signed-in' | Requirement | { owing: (OwedStep | undefined)[] };

export function isOwing(access: Access): access is Extract<Access, { owing: unknown }> {
  return typeof access === 'object' && 'owing' in access;
}

export interface Call<Body = unknown, Query = unknown, Params = unknown> {
  body: Body;
  query: Query;
  params: Params;
  caller: Caller;
  actor?: Actor;
  request: FastifyRequest;
  reply: FastifyReply;
}

interface Declaration<Who extends Access, Body, Query, Params, Reply> {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  /** One line for the OpenAPI document. A route without one is left out of it. */
  summary?: string;
  access: Who;
  /** Only for users who signed in themselves: not for an API token, a sign-in that one has minted, or a visitor. */
  inPerson?: true;
  /** About the user rather than the account, so it runs in their own even while they visit another. */
  atHome?: true;
  /** Only for provisioning tokens, which in turn reach no other route. */
  provisioning?: true;
  body?: z.ZodType<Body>;
  /** Fields of the body that are taken and have no effect, such as `columns.*.label`. */
  ignores?: string[];
  query?: z.ZodType<Query>;
  params?: z.ZodType<Params>;
  reply?: z.ZodType<Reply>;
  /** For the OpenAPI document: the file fields of a multipart body, of which `file` is required. */
  multipart?: string[];
  /** For the document: the media type of a body that is neither JSON nor multipart. */
  consumes?: string;
  /** For the document: the media types of a reply that has no schema, such as `application/zip`. */
  produces?: string[];
  /** For the document: the status of a reply that has no body. */
  status?: 204 | 302;
  handle(
    context: Who extends 'open' | 'guest' ? Platform : Context,
    call: Call<Body, Query, Params>,
  ): Promise<NoInfer<Reply>>;
}

export type Route = Declaration<Access, unknown, unknown, unknown, unknown>;

/** Declares a route. The schemas type the handler, check the request, trim the reply and document the call. */
export function route<Who extends Access, Body, Query, Params, Reply>(
  declaration: Declaration<Who, Body, Query, Params, Reply>,
): Route {
  return declaration as Route;
}

export const DONE = { success: true } as const;
