import type { Expression } from 'kysely';
import type { z } from 'zod';
import type { PluginName } from '#contract/plugins.ts';
import type { ServiceType } from '#contract/services.ts';
import type { Excerpting } from '#server/kernel/excerpting.ts';
import type { Context } from '#server/kernel/gate/actor.ts';
import type { Route } from '#server/kernel/gate/route.ts';
import type { Module } from '#server/kernel/module.ts';
import type { Fetched } from '#server/kernel/outside/guarded-fetch.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import type { Operation } from '#server/kernel/sections/section.ts';

/** One of a plugin's items, as it is stored. */
export interface Item<Document> {
  id: number;
  account_id: number;
  name: string;
  service_id: number | null;
  document: Document;
}

export interface ServiceAnswer extends Fetched {
  /** The one that was chosen for the service, or else that the answer declares. */
  encoding: string | undefined;
}

/** A plugin's part of the server. From this it gets its list, folders, tags, trash, saving and its way to the screens. */
export interface Plugin<Document extends object = object>
  extends Pick<Module, 'routes' | 'links' | 'exporters' | 'subscribers' | 'tasks' | 'jobs'> {
  name: PluginName;
  /** The fields that users save. None has a default, so that a change leaves out what stays. */
  fields: z.ZodObject;
  /** The document of a new item. It may hold more than `fields`, which is then the server's own. */
  blank: Document;
  /** Fields that a resource has beside those, and how to get them for some items, in their order. */
  extra?: {
    schema: z.ZodObject;
    /** About how many bytes they hold for an item, where that can be many. */
    size?: Expression<number>;
    load(context: Context, items: Item<Document>[]): Promise<object[]>;
  };
  /** Refuses what the schema cannot, and gives the document to store. In the transaction that saves. */
  save?(context: Context, item: Item<Document>, before: Item<Document>): Promise<Document> | Document;
  /** What screens get of an item. Any screen of the account may come to hold it, so it holds no secret. */
  sourceOf(platform: Platform, item: Item<Document>): Promise<object> | object;
  /** Cuts that down for each screen. */
  excerpting?: Excerpting;
  /** Gives items a `service_id`. */
  service?: {
    type: ServiceType;
    /**
     * For one that is polled: reads an answer, outside any transaction, and gives the fields of the document to change.
     * A `Refusal` leaves the item as it is, and becomes the service's fault.
     */
    read?(platform: Platform, item: Item<Document>, answer: ServiceAnswer): Promise<Partial<Document>>;
    /** The fields of the document to change when there is no answer, or it is refused. */
    whileFailing?: Partial<Document>;
  };
  operations?: Record<string, Operation>;
  /** Under the player's base; see `screenRoute()`. */
  screenRoutes?: Route[];
  /** Under no base. */
  pages?: Route[];
}

export function installedPlugins({ registry }: Platform): Plugin[] {
  return Object.values(registry.sections).flatMap((section) => ('plugin' in section ? (section.plugin as Plugin) : []));
}
