import { z } from 'zod';
import { LIMITS } from '#contract/limits.ts';
import type { Permission } from '#contract/permissions.ts';
import { idInPath, success } from '#contract/schemas/basics.ts';
import {
  config,
  countedListQuery,
  folder,
  idsQuery,
  listQuery,
  targeting,
  taskQuery,
} from '#contract/schemas/section.ts';
import { isAlone } from '../database/driver.ts';
import { DONE, type Route, route } from '../gate/route.ts';
import { JSON_TYPE } from '../gate/streamed-json.ts';
import { oneAhead } from '../platform/batches.ts';
import { runSheetOperation, sheetOperations } from '../sheets/operations.ts';
import { sendList } from './list-reply.ts';
import { itemBatches, listIds, listPage, loadItem } from './listing.ts';
import { type OperationRequest, operationsOf, runOperation } from './operations.ts';
import { progressOf } from './progress.ts';
import type { Section } from './section.ts';

function operationRequest(section: Section): z.ZodType<OperationRequest> {
  const variants = Object.entries({ ...operationsOf(section), ...sheetOperations(section) }).map(([name, { data }]) =>
    targeting.extend({ operation: z.literal(name), data }),
  );
  type Variant = (typeof variants)[number];
  return z.discriminatedUnion('operation', variants as [Variant, ...Variant[]]);
}

/** The calls that a section has, as far as its description provides for them. */
export function sectionRoutes(section: Section): Route[] {
  const { name, schema, view: access, trash, filing } = section;
  const path = trash ? `/trash/${name}` : (section.path ?? `/${name}`);
  const what = trash ? `${name} in the trash` : name;

  const row = filing ? schema.or(folder) : schema;
  const deletion = operationsOf(section).delete;
  const routes = [
    route({
      method: 'GET',
      path,
      summary: `A page of ${what}`,
      access,
      query: ('editing' in section ? countedListQuery : listQuery) as typeof countedListQuery,
      reply: z.object({
        resources: z.array(row),
        total: z.int(),
        folders: z.int(),
        nested: z.int().describe('How many items lie in those folders and below.'),
        config,
      }),
      async handle(context, call) {
        const { resources, ...page } = await listPage(context, section, call.query);
        const fields = { ...page, config: config.encode(page.config) };
        return sendList(call, fields, { schema: row, resources, counted: call.query.counted });
      },
    }),

    route({
      method: 'GET',
      path: `${path}/ids`,
      summary: `The ids of all ${what} that a list holds`,
      access,
      query: idsQuery,
      reply: z.object({ ids: z.array(z.int()) }),
      async handle(context, { query, reply }) {
        // Past the schema, whose check of a whole fleet's ids would hold up every other request.
        const json = JSON.stringify({ ids: await listIds(context, section, query) });
        return reply.type(JSON_TYPE).send(json) as unknown as { ids: number[] };
      },
    }),

    route({
      method: 'GET',
      path: `${path}/:id`,
      summary: `One of the ${what}`,
      access,
      params: idInPath,
      reply: z.object({ resource: schema }),
      handle: async (context, { params }) => ({ resource: await loadItem(context, section, params.id) }),
    }),

    deletion &&
      route({
        method: 'DELETE',
        path: `${path}/:id`,
        summary: filing ? `Move one of the ${what} to the trash` : `Delete one of the ${what}`,
        access: deletion.permission as Permission,
        params: idInPath,
        reply: success,
        handle: (context, { params }) =>
          runOperation(context, section, { operation: 'delete', resources: [params.id] }).then(() => DONE),
      }),

    (section.sheet || Object.keys(operationsOf(section)).length > 0) &&
      route({
        method: 'POST',
        path: `${path}/operations`,
        summary: `Change several ${what}, all or none. Each operation needs its own permission`,
        access,
        query: taskQuery,
        body: operationRequest(section),
        ignores: Object.values(operationsOf(section)).flatMap(({ ignores = [] }) =>
          ignores.map((field) => `data.${field}`),
        ),
        reply: success.extend({
          count: z.int(),
          url: z.string().optional().describe('Where to fetch the file of an `export`, for a few minutes.'),
          resources: z
            .array(schema)
            .describe(
              `Those of the first ${LIMITS.pageSize.max} that remain. With an \`Idempotency-Key\`, about 2 MB of them.`,
            ),
        }),
        async handle(context, call) {
          const exchanged = await runSheetOperation(context, section, call);
          if (exchanged) return { ...DONE, resources: [], ...exchanged };
          const ids = await runOperation(context, section, call.body, progressOf(context, call));
          const changed = itemBatches(context, section, ids.slice(0, LIMITS.pageSize.max));
          const resources = oneAhead(changed, () => isAlone(context.db));
          return sendList(call, { ...DONE, count: ids.length }, { schema, resources });
        },
      }),
  ];
  return routes.filter((declared) => typeof declared === 'object');
}
