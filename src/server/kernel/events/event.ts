import type { AuditArea } from '#contract/audit.ts';
import type { AuditChange, AuditEntry } from '#contract/schemas/audit.ts';
import type { SectionName } from '#contract/schemas/section.ts';
import type { Actor } from '../gate/actor.ts';

export type Verb =
  | 'created'
  | 'changed'
  | 'deleted'
  | 'restored'
  | 'purged'
  | 'published'
  | 'registered'
  | 'imported'
  | 'exported'
  | 'commanded'
  | 'started'
  | 'ended'
  | 'invited'
  | 'reset'
  | 'suspended'
  | 'resumed'
  | 'entered'
  | 'left'
  | 'minted'
  | 'issued'
  | 'given'
  | 'taken'
  | 'recalled'
  | 'tested'
  | 'approved'
  | 'refused'
  | 'revoked';

/**
 * Every type of event, with what it carries beside `Details`. Each section has the usual ones, such as `devices.changed`.
 * A module adds its own in its `index.ts`.
 */
export interface Events extends Record<`${SectionName | AuditArea | 'lists'}.${Verb}`, object> {}

export type EventType = keyof Events;

/** An actor, or a user whom single sign-on changes before they have a sign-in. */
export type Author = Pick<Actor, 'user' | 'account' | 'home'> & {
  signIn: { kind: AuditEntry['via']; token_id: number | null };
};

export interface Details {
  /** By default, the one that the actor works in. */
  account: number;
  /** Another account that it concerns too. */
  also?: number;
  /** Of the items that the type names: devices for `devices.changed`. */
  ids: number[];
  /** The section that it concerns, where the type does not name one. */
  section?: SectionName;
  /** What a person would call the items. An event that has it is someone's own action, and goes into the audit log. */
  label?: string;
  /** How many items it is about, where `ids` does not say. */
  count?: number;
  /** The names of the fields that were sent. */
  fields: string[];
  /** Old and new values, from `changesBetween()` or `trackChanges()`. */
  changes?: AuditChange[];
}

export type Event<Type extends EventType = EventType> = {
  [One in Type]: Details & Events[One] & { type: One; actor?: Author };
}[Type];
