import type { Identity } from '#contract/schemas/auth.ts';
import type { Namespace, TextKey } from '#contract/texts.ts';
import type { Section } from '../table/section.ts';
import { type Access, GROUPS, type LoadPage, type SectionDescription } from './description.ts';
import { editorPath } from './paths.ts';

/** One screen of a section, with all that it needs. */
export interface Page extends Access {
  path: string;
  title: TextKey;
  texts: Namespace[];
  load: LoadPage;
}

export function mayOpen({ role, account, minted }: Identity, access: Access): boolean {
  const { permission, alsoNeeds, resellers, owner, inPerson } = access;
  if (inPerson && minted) return false;
  if (alsoNeeds && !role[alsoNeeds]) return false;
  if (owner && account.parent_account !== null) return false;
  return (!permission || [permission].flat().some((name) => role[name])) && (!resellers || account.reseller);
}

function mainPage(section: SectionDescription): Page {
  if ('page' in section) return { ...section, load: section.page };
  return {
    ...section,
    texts: ['table', ...section.texts],
    async load() {
      const [{ listPage }, table] = await Promise.all([import('./list-page.tsx'), section.list()]);
      return listPage(table as Section);
    },
  };
}

/** A section's table or page, then its editor if it has one. */
export function pagesOf(section: SectionDescription): Page[] {
  const { editor, resellers } = section;
  if (!editor) return [mainPage(section)];
  const texts: Namespace[] = ['table', 'editing', ...section.texts, ...(editor.texts ?? [])];
  return [mainPage(section), { ...editor, path: editorPath(section, ':id'), resellers, texts, load: editor.page }];
}

/** Those that the navigation lists, in its order. */
export function inMenuOrder(sections: SectionDescription[]): SectionDescription[] {
  const rank = ({ position = Number.MAX_SAFE_INTEGER }: SectionDescription): number => position;
  return GROUPS.flatMap((group) =>
    sections.filter((section) => section.group === group).sort((a, b) => rank(a) - rank(b)),
  );
}
