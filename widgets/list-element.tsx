import type { ReactElement } from 'react';
import type { Resource } from '#contract/schemas/section.ts';
import type { Destination, Host } from '#features/kit/host/host.ts';
import type { SectionDescription } from '#features/kit/sections/description.ts';
import { editorPath, placeOf, withQuery } from '#features/kit/sections/paths.ts';
import { scopeOf } from '#features/kit/sections/scope.ts';
import { NarrowedTable } from '#features/kit/table/narrowed-table.tsx';
import type { Section } from '#features/kit/table/section.ts';
import type { Family } from './families.ts';
import { InPlace, PageElement } from './page-element.tsx';
import { Permitted } from './permitted.tsx';
import { wordsOf } from './words.ts';

/**
 * A section's table, and its editor in its place.
 *
 * @fires signage-selection-change - Rows were ticked or unticked. `detail` is `{ count, resources }` with their ids, or `{ count, selection }` after "Select all".
 * @slot toolbar - Your own controls, before the main action.
 * @slot empty - In place of the text for an empty list.
 * @csspart back - The way back from an editor, or from another section's page.
 * @csspart table - The box around the list.
 * @csspart side-panel - Search, saved lists and folders.
 * @csspart toolbar - The bar above the rows.
 * @csspart selection-bar - What replaces it while rows are ticked.
 * @csspart filters - The conditions of the filter.
 * @csspart grid - The scrolling area.
 * @csspart header-row - The columns' headings.
 * @csspart row - Each row.
 * @csspart cell - Each cell of an item.
 * @csspart tile - Each item or folder in the gallery of devices, media or layouts.
 * @csspart map - The map of devices, with the list beside it.
 * @csspart badge - A status or a tag.
 * @csspart empty - What shows in place of rows when there are none.
 * @csspart save-bar - The offer to save a changed arrangement.
 * @csspart editor-header - An editor's name and main actions.
 * @csspart section - Each titled box of a page.
 * @csspart section-title - Its heading.
 * @cssprop [--signage-table-height=640px] - The most height that the table takes.
 */
export abstract class ListElement<Item extends Resource> extends PageElement {
  static override attributeTypes: typeof PageElement.attributeTypes = {
    ...PageElement.attributeTypes,
    item: 'string',
    filter: 'string',
    search: 'string',
    folder: 'string',
    readonly: 'boolean',
  };

  /**
   * The id of the item whose editor is open. It follows where the user goes.
   * @attr
   */
  declare item: string;
  /**
   * Filter text, such as `name co menu`. It follows what the user chooses.
   * @attr
   */
  declare filter: string;
  /**
   * The text in the search box. It follows what the user types.
   * @attr
   */
  declare search: string;
  /**
   * The id of the open folder. It follows where the user goes.
   * @attr
   */
  declare folder: string;
  /**
   * Leaves out every control that changes something, and opens no editor. The server goes by the user's role, not by this.
   * @attr
   */
  declare readonly: boolean;

  protected abstract description: SectionDescription;
  protected abstract table: Section<Item>;

  #listPath(): string {
    return withQuery(this.description.path, { filter: this.filter, search: this.search, folder: this.folder });
  }

  protected ownPath(): string {
    return this.item && !this.readonly ? editorPath(this.description, encodeURIComponent(this.item)) : this.#listPath();
  }

  protected attributesFor(path: string): Record<string, string> | undefined {
    const { pathname, query } = placeOf(path);
    const [list, item] = pathname.split('/edit/');
    if (list !== this.description.path) return undefined;
    if (item) return this.readonly ? undefined : { item };
    const { filter, search, folder } = scopeOf(query);
    return { item: '', filter, search, folder: String(folder || '') };
  }

  protected override extend(host: Host, family: Family): Host {
    const offers = (to: Destination): boolean => !(this.readonly && 'id' in to && to.id);
    return { ...super.extend(host, family), offers };
  }

  protected ownView(path: string): ReactElement {
    const { pathname, query } = placeOf(path);
    if (pathname !== this.description.path) return <InPlace path={path} back={this.#listPath()} />;
    return (
      <Permitted permission={this.description.permission}>
        <NarrowedTable
          section={this.table}
          columns={wordsOf(this.getAttribute('columns') ?? '')}
          readonly={this.readonly}
          scope={scopeOf(query)}
          onScopeChange={(scope) => this.show(withQuery(pathname, scope))}
        />
      </Permitted>
    );
  }
}
