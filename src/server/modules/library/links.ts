import { CONTENT_SECTIONS, type ContentSection } from '#contract/content.ts';
import { type References, referencesOfLayout } from '#domain/references.ts';
import { textsLike } from '#server/kernel/database/sizes.ts';
import { idsOf, type Link, type Links, overlap } from '#server/kernel/dependents/links.ts';
import { step } from './content/uses.ts';

function inTemplates(kind: keyof References): Link {
  return async ({ db }, ids) => {
    const templates: number[] = [];
    for await (const { id, text } of textsLike(db, 'templates', 'canvas', '%'))
      if (overlap(referencesOfLayout(JSON.parse(text))[kind], ids)) templates.push(id);
    return { templates };
  };
}

function inContent(section: ContentSection): Link[] {
  return [(context, ids) => step(context, 'user', { [section]: ids }), inTemplates(section)];
}

const setInFont: Link = async ({ db }, ids) => ({
  layouts: await idsOf(db.selectFrom('font_uses').select('layout_id as id').where('font_id', 'in', ids)),
});

const startersLogo: Link = async ({ db }, ids) => ({
  houseStyle: await idsOf(db.selectFrom('house_styles').select('id').where('logo_id', 'in', ids)),
});

export const libraryLinks: Links = {
  ...Object.fromEntries(CONTENT_SECTIONS.map((section) => [section, inContent(section)])),
  media: [...inContent('media'), startersLogo],
  fonts: [setInFont, inTemplates('fonts')],
};
