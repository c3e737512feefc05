import { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import { idInPath, success } from '#contract/schemas/basics.ts';
import { listQuery, targets } from '#contract/schemas/section.ts';
import { DONE, type Route, route } from '../gate/route.ts';
import { demandExisting, listPage, loadItems } from './listing.ts';
import { runOperation } from './operations.ts';
import type { Operation, Section } from './section.ts';

function operationRequest({ operations }: Section) {
  const variants = Object.entries(operations).map(([name, { data }]) =>
    z.object({ operation: z.literal(name), resources: targets, data }),
  );
  type Variant = (typeof variants)[number];
  return z.discriminatedUnion('operation', variants as [Variant, ...Variant[]]);
}

/** The calls that every section has. */
export function sectionRoutes(section: Section): Route[] {
  const { name, schema, view, operations } = section;
  return [
    route({
      method: 'GET',
      path: `/${name}`,
      summary: `A page of ${name}`,
      access: view,
      query: listQuery,
      reply: z.object({ resources: z.array(schema), total: z.int(), config: z.object({}) }),
      handle: async (context, { query }) => ({ ...(await listPage(context, section, query)), config: {} }),
    }),

    route({
      method: 'GET',
      path: `/${name}/:id`,
      summary: `One of the ${name}`,
      access: view,
      params: idInPath,
      reply: z.object({ resource: schema }),
      async handle(context, { params }) {
        await demandExisting(context, section, [params.id]);
        const [resource] = await loadItems(context, section, [params.id]);
        return { resource: schema.parse(resource) };
      },
    }),

    route({
      method: 'DELETE',
      path: `/${name}/:id`,
      summary: `Delete one of the ${name}`,
      access: view,
      params: idInPath,
      reply: success,
      async handle(context, { params }) {
        await runOperation(context, section, operations.delete, [params.id]);
        return DONE;
      },
    }),

    route({
      method: 'POST',
      path: `/${name}/operations`,
      summary: `Change several ${name}, all or none. Each operation needs its own permission`,
      access: view,
      body: operationRequest(section),
      reply: success.extend({ resources: z.array(schema).describe(`The first ${LIMITS.pageSize.max} that remain.`) }),
      async handle(context, { body }) {
        const ids = [...new Set(body.resources)];
        await runOperation(context, section, operations[body.operation] as Operation, ids, body.data);
        return { ...DONE, resources: await loadItems(context, section, ids.slice(0, LIMITS.pageSize.max)) };
      },
    }),
  ];
}
