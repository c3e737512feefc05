import { EventEmitter } from 'node:events';
import type { NewScreenshot, StatusChange } from '#contract/schemas/live.ts';
import type { ScreenTakeover } from '#contract/schemas/overlay.ts';
import type { Subject } from '#contract/schemas/section.ts';
import type { Database } from '../database/tables.ts';

/** What one part of the server tells the others. Payloads are plain JSON. */
interface Topics {
  /** Items of a section were added, changed or removed. */
  changed: { account: number; section: Subject };
  /** How far a long call of one sign-in has got. */
  progress: { account: number; audience: string; task: string; done: number; total: number };
  /** Devices came online or went offline. */
  status: { account: number; devices: StatusChange[] };
  /** A screen has uploaded a screenshot. */
  screenshot: { account: number } & NewScreenshot;
  /** A user's notifications have changed. `account` is their own. */
  notifications: { account: number; user: number };
  /** These screens should ask for their manifest again. */
  screens: { devices: number[] };
  /** The channels of these screens have been published. */
  published: { account: number; devices: number[] };
  /** These screens should show this at once. */
  takeover: { devices: number[]; takeover: ScreenTakeover };
  /** The codes of these pairings were registered. */
  registered: { pairings: number[] };
  /** Sign-ins of this account may have ended or lost rights. */
  access: { account: number };
  /** The approved domains may have changed. */
  domains: Record<string, never>;
  /** A task in this lane is due. */
  tasks: { lane: string };
  /** Any of these may have been missed. Whoever passes them on must have its clients ask again. */
  gap: Record<string, never>;
}

export type Message = [topic: keyof Topics, payload: Topics[keyof Topics]];

/** Carries hints to every process. They are not stored: what must not be lost is an event or a task. */
export interface Bus {
  publish<Topic extends keyof Topics>(topic: Topic, payload: Topics[Topic]): void;
  subscribe<Topic extends keyof Topics>(topic: Topic, listener: (payload: Topics[Topic]) => void): void;
  /** Has messages reach the other processes if and when a transaction commits, even if this one dies at that moment. */
  stage(transaction: Database, messages: Message[]): Promise<void>;
  /** Gives staged messages to this process's own listeners. */
  deliver(messages: Message[]): void;
}

export function createBus(): Bus {
  const emitter = new EventEmitter();
  return {
    publish: (topic, payload) => void emitter.emit(topic, payload),
    subscribe: (topic, listener) => void emitter.on(topic, listener),
    stage: async () => {},
    deliver(messages) {
      for (const [topic, payload] of messages) emitter.emit(topic, payload);
    },
  };
}
