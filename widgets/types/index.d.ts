import type { SignageElementMap } from './elements.js';
import type { SignageEventMap } from './events.js';

export * from './configuration.js';
export type * from './elements.js';
export type * from './events.js';

declare global {
  interface HTMLElementTagNameMap extends SignageElementMap {}
  interface GlobalEventHandlersEventMap extends SignageEventMap {}
}
