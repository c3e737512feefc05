// The declarations that the package publishes. They import neither zod nor Preact, which a host does not have.

import type { ClassField } from 'custom-elements-manifest';
import type { Element } from './manifest.ts';

export function comment(description: string | undefined, indent = ''): string {
  return description ? `${indent}/** ${description.replace(/\s+/g, ' ').trim()} */\n` : '';
}

function body(fields: ClassField[]): string {
  const lines = fields.map(
    ({ name, type, description, readonly }) =>
      `${comment(description, '  ')}  ${readonly ? 'readonly ' : ''}${name}: ${type?.text};\n`,
  );
  return lines.length > 0 ? `{\n${lines.join('')}}` : '{}';
}

const fieldsOf = ({ members = [] }: Element): ClassField[] => members as ClassField[];

/** Every event of any element, with its prop in React: `signage-signed-in` is `onSignedIn`. */
export function reactEventsOf(elements: Element[]): { name: string; prop: string; description?: string }[] {
  const byName = new Map(elements.flatMap(({ events = [] }) => events).map((event) => [event.name, event]));
  return [...byName.values()].map(({ name, description }) => ({
    name,
    description,
    prop: name.replace('signage', 'on').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
  }));
}

/** Of one element's entry. */
export function classTypes({ name }: Element): string {
  return `import type * as Elements from './elements.js';

export { type Configuration, configure, signOut } from './index.js';
export type ${name} = Elements.${name};
export declare const ${name}: new () => ${name};
`;
}

export function elementTypes(elements: Element[]): string {
  const isShared = (field: ClassField): boolean =>
    elements.every((element) => fieldsOf(element).some(({ name }) => name === field.name));
  const interfaces = elements.map((element) => {
    const own = fieldsOf(element).filter((field) => !isShared(field));
    return `${comment(element.description)}export interface ${element.name} extends SignageElement ${body(own)}\n`;
  });
  const readOnly = elements.flatMap(fieldsOf).flatMap(({ name, readonly }) => (readonly ? `'${name}'` : []));
  return `/** Each property mirrors an attribute, and may change at any time. */
export interface SignageElement extends HTMLElement ${body(elements.slice(0, 1).flatMap(fieldsOf).filter(isShared))}

${interfaces.join('\n')}
export interface SignageElementMap {
${elements.map(({ tagName, name }) => `  '${tagName}': ${name};\n`).join('')}}

/** What a host may set on an element, beside what any HTML element takes. */
export type SignageProperties<Tag extends keyof SignageElementMap> = Partial<
  Omit<SignageElementMap[Tag], ${['keyof HTMLElement', ...new Set(readOnly)].join(' | ')}>
>;
`;
}

export function reactTypes(elements: Element[]): string {
  const props = reactEventsOf(elements).map(
    ({ name, prop, description }) =>
      `${comment(description, '  ')}  ${prop}?: (event: SignageEventMap['${name}']) => void;\n`,
  );
  const components = elements.map(
    ({ name, tagName, description }) =>
      `${comment(description)}export declare const ${name}: SignageComponent<'${tagName}'>;\n`,
  );
  return `import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react';
import type { SignageElementMap, SignageProperties } from './elements.js';
import type { SignageEventMap } from './events.js';

export type * from './events.js';
export { type Configuration, configure, signOut } from './index.js';

export interface SignageEventProps {
${props.join('')}}

/** The element's own properties, its events, and what any HTML element takes. */
export type SignageProps<Tag extends keyof SignageElementMap> = SignageEventProps &
  SignageProperties<Tag> &
  Omit<HTMLAttributes<SignageElementMap[Tag]>, keyof SignageEventProps>;

export type SignageComponent<Tag extends keyof SignageElementMap> = ForwardRefExoticComponent<
  SignageProps<Tag> & RefAttributes<SignageElementMap[Tag]>
>;

${components.join('')}`;
}
