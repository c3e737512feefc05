import type { z } from 'zod';
import type { Permission } from '#contract/permissions.ts';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { withAccountLock } from '../database/locking.ts';
import type { Context } from '../gate/actor.ts';
import { DONE, type Route, route } from '../gate/route.ts';
import { demandExisting, loadItem } from './listing.ts';
import type { Section } from './section.ts';

/** Runs before the transaction. */
type Prepare<Body> = (context: Context, body: NoInfer<Body>) => Promise<void>;

export function creationRoute<Body>(
  section: Section,
  access: Permission,
  body: z.ZodType<Body>,
  create: (context: Context, body: Body) => Promise<number>,
  prepare?: Prepare<Body>,
): Route {
  return route({
    method: 'POST',
    path: `/${section.name}`,
    summary: `Add to the ${section.name}`,
    access,
    body,
    reply: success.extend({ resource: section.schema }),
    async handle(context, call) {
      await prepare?.(context, call.body);
      return withAccountLock(context, async (inner) => ({
        ...DONE,
        resource: await loadItem(inner, section, await create(inner, call.body)),
      }));
    },
  });
}

export function changeRoute<Body>(
  section: Section,
  access: Permission,
  body: z.ZodType<Body>,
  change: (context: Context, id: number, body: Body) => Promise<void>,
  prepare?: Prepare<Body>,
): Route {
  return route({
    method: 'PUT',
    path: `/${section.name}/:id`,
    summary: `Change one of the ${section.name}. A field that is left out stays as it is`,
    access,
    params: idInPath,
    body,
    reply: success.extend({ resource: section.schema }),
    async handle(context, { params: { id }, ...call }) {
      await prepare?.(context, call.body);
      return withAccountLock(context, async (inner) => {
        await demandExisting(inner, section, [id]);
        await change(inner, id, call.body);
        return { ...DONE, resource: await loadItem(inner, section, id) };
      });
    },
  });
}
