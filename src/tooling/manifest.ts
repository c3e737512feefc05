import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import type {
  ClassField,
  ClassMember,
  CustomElement,
  CustomElementDeclaration,
  JavaScriptModule,
  Package,
} from 'custom-elements-manifest';
import { ELEMENTS } from '../../widgets/list.ts';

export type Element = CustomElementDeclaration & Required<Pick<CustomElement, 'tagName'>>;

/** Base classes are not published, so nothing may point to them. */
function asOwn<Item extends object>(items: Item[] = []): Item[] {
  return items.map((item) => ({ ...item, inheritedFrom: undefined }));
}

function isGetter(member: ClassMember): member is ClassField {
  return member.kind === 'field' && member.readonly === true && !member.static && !member.privacy;
}

/** What a host may use of a class: the fields that mirror attributes, its public getters, and all that its doc comment lists. */
function publicSide(element: Element): Element {
  const attributes = asOwn(element.attributes);
  return {
    kind: 'class',
    customElement: true,
    name: element.name,
    tagName: element.tagName,
    description: element.description,
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes,
    members: asOwn(element.members).filter(
      (member) => isGetter(member) || attributes.some(({ fieldName }) => fieldName === member.name),
    ),
    events: asOwn(element.events).map((event) => ({
      ...event,
      type: { text: `SignageEventMap['${event.name}']` },
    })),
    slots: asOwn(element.slots),
    cssParts: asOwn(element.cssParts),
    cssProperties: asOwn(element.cssProperties),
  };
}

/** The name of an element's file, of its script and of its export from the package. */
export function entryOf({ tagName }: Element): string {
  return tagName.replace('signage-', '');
}

/** The listed elements, as their doc comments and those of their base classes describe them. */
export function describeElements(): Element[] {
  const bases = readdirSync('widgets').filter((name) => /(?<!\.test)\.tsx$/.test(name));
  const modules = [...bases, ...ELEMENTS.map((name) => `elements/${name}.tsx`)].map((name) =>
    ts.createSourceFile(`widgets/${name}`, readFileSync(`widgets/${name}`, 'utf8'), ts.ScriptTarget.Latest, true),
  );
  const declared = create({ modules }).modules.flatMap(({ declarations = [] }) => declarations) as Element[];
  return ELEMENTS.map((name) => {
    const element = declared.find(({ tagName }) => tagName === `signage-${name}`);
    if (!element) throw new Error(`widgets/elements/${name}.tsx has no class with "@tagname signage-${name}".`);
    return publicSide(element);
  });
}

/** `custom-elements.json`, with each element in the file of the package that defines it. */
export function manifestOf(elements: Element[]): Package {
  const modules = elements.map((element): JavaScriptModule => {
    const path = `dist/${entryOf(element)}.js`;
    const declaration = { name: element.name, module: path };
    return {
      kind: 'javascript-module',
      path,
      declarations: [element],
      exports: [
        { kind: 'js', name: element.name, declaration },
        { kind: 'custom-element-definition', name: element.tagName, declaration },
      ],
    };
  });
  return { schemaVersion: '1.0.0', modules };
}
