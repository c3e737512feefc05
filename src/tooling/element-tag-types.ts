// The declarations of the plain tags, for the templates of React 19 and of Vue.

import { comment } from './element-types.ts';
import type { Element } from './manifest.ts';

function tags(elements: Element[], type: string, indent: string): string {
  return elements
    .map(({ tagName, description }) => `${comment(description, indent)}${indent}'${tagName}': ${type}<'${tagName}'>;\n`)
    .join('');
}

/** JSX names attributes, where a class has properties. */
function attributeTypes(elements: Element[]): string {
  const renamed = elements
    .flatMap(({ attributes = [] }) => attributes)
    .filter(({ name, fieldName }) => fieldName && fieldName !== name)
    .map(({ name, fieldName }) => `  ${fieldName}: '${name}';\n`);
  return `interface AttributeNames {\n${[...new Set(renamed)].join('')}}

type AsAttributes<Properties> = {
  [Name in keyof Properties as Name extends keyof AttributeNames ? AttributeNames[Name] : Name]: Properties[Name];
};`;
}

export function jsxTypes(elements: Element[]): string {
  return `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { SignageElementMap, SignageEventMap, SignageProperties } from './index.js';

export * from './index.js';

${attributeTypes(elements)}

/** React listens for the very name that follows \`on\`. */
type Listeners = {
  [Name in keyof SignageEventMap as \`on\${Name}\`]?: (event: SignageEventMap[Name]) => void;
};

type TagProps<Tag extends keyof SignageElementMap> = AsAttributes<SignageProperties<Tag>> &
  Listeners &
  DetailedHTMLProps<HTMLAttributes<SignageElementMap[Tag]>, SignageElementMap[Tag]>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${tags(elements, 'TagProps', '      ')}    }
  }
}
`;
}

/** Vue's type checker reads `api-url` as `apiUrl`, and `@signage-error` as `onSignageError`. */
export function vueTypes(elements: Element[]): string {
  return `import type { HTMLAttributes, PublicProps } from 'vue';
import type { SignageElementMap, SignageEventMap, SignageProperties } from './index.js';

export * from './index.js';

type PascalCase<Name extends string> = Name extends \`\${infer First}-\${infer Rest}\`
  ? \`\${Capitalize<First>}\${PascalCase<Rest>}\`
  : Capitalize<Name>;

type Listeners = {
  [Name in keyof SignageEventMap as \`on\${PascalCase<Name>}\`]?: (event: SignageEventMap[Name]) => void;
};

type TagComponent<Tag extends keyof SignageElementMap> = new () => SignageElementMap[Tag] & {
  /** Only for the type checker: the element has no such property. */
  $props: SignageProperties<Tag> & Listeners & HTMLAttributes & PublicProps;
};

declare module 'vue' {
  interface HTMLAttributes {
    /** Puts a child into a slot of a custom element. */
    slot?: string | undefined;
  }

  interface GlobalComponents {
${tags(elements, 'TagComponent', '    ')}  }
}
`;
}
