import type { SectionDescription } from '#features/kit/sections/description.ts';
import { placeOf } from '#features/kit/sections/paths.ts';
import { PageElement } from './page-element.tsx';

/** An element for a section that has one page. */
export abstract class SinglePageElement extends PageElement {
  protected abstract description: SectionDescription;

  protected ownPath(): string {
    return this.description.path;
  }

  protected attributesFor(path: string): Record<string, string> | undefined {
    return placeOf(path).pathname === this.description.path ? {} : undefined;
  }
}
