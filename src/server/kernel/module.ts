import type { FastifyInstance } from 'fastify';
import type { SectionName } from '#contract/schemas/section.ts';
import type { Exporter } from './archive/entries.ts';
import type { Links } from './dependents/links.ts';
import type { Subscriber } from './events/subscriber.ts';
import type { Authenticator } from './gate/actor.ts';
import type { Route } from './gate/route.ts';
import type { OverlayKind } from './overlay-kind.ts';
import type { Job } from './platform/jobs.ts';
import type { Platform } from './platform/platform.ts';
import type { Operation, Section } from './sections/section.ts';
import type { Task } from './tasks/task.ts';

/** Corrects what was stored while the clock was wrongly ahead, at `from` or later. `clock/stored-times.ts` does so for single columns. */
type Rewind = (platform: Platform, from: number) => Promise<void>;

/** What a module, or a plugin, adds to the server. */
export interface Module {
  /** Each gets its list, operations, saved lists and preferences; with `filing`, also folders, tags and a trash. */
  sections?: Section[];
  /** Further operations for the sections of earlier modules. */
  operations?: Partial<Record<SectionName, Record<string, Operation>>>;
  /** Under the API's base. */
  routes?: Route[];
  /** How its items refer to others, which every delete dialog shows. */
  links?: Links;
  /** What an account's export holds of it, beside the items of its sections. */
  exporters?: Exporter[];
  /** What it has screens play over their channel. */
  overlayKinds?: OverlayKind[];
  authenticator?: Authenticator;
  subscribers?: Subscriber[];
  tasks?: Task[];
  jobs?: Job[];
  rewind?: Rewind;
  /** Mounts sockets and routes with another base or body parser. Gives the jobs that keep state for this server. */
  start?(platform: Platform, app: FastifyInstance): Promise<Job[] | void> | Job[] | void;
}

/** What all modules have declared, for code that may not import them. */
export interface Registry {
  sections: Record<SectionName, Section>;
  links: Links[];
  exporters: Exporter[];
  overlayKinds: OverlayKind[];
  authenticator: Authenticator;
  subscribers: Subscriber[];
  rewinds: Rewind[];
}

export function createRegistry(modules: Module[]): Registry {
  const sections = modules
    .flatMap((module) => module.sections ?? [])
    .map((section) => {
      const added = modules.map(({ operations }) => operations?.[section.name]);
      return [section.name, { ...section, operations: Object.assign({}, section.operations, ...added) }];
    });
  const [authenticator] = modules.flatMap((module) => module.authenticator ?? []);
  if (!authenticator) throw new Error('No module authenticates.');
  return {
    authenticator,
    sections: Object.fromEntries(sections),
    links: modules.flatMap((module) => module.links ?? []),
    exporters: modules.flatMap((module) => module.exporters ?? []),
    overlayKinds: modules.flatMap((module) => module.overlayKinds ?? []),
    rewinds: modules.flatMap((module) => module.rewind ?? []),
    // Later modules first, so that the audit log has a cause before its effects.
    subscribers: modules.toReversed().flatMap((module) => module.subscribers ?? []),
  };
}
