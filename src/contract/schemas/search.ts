import { z } from 'zod';
import { SEARCHED_SECTIONS } from '../search.ts';
import { id } from './basics.ts';

const helpResult = z.object({
  title: z.string(),
  body: z.string().optional().describe('A topic of the manual. Each line is a paragraph.'),
  url: z.string().optional().describe("One of the brand's help links."),
});
export type HelpResult = z.infer<typeof helpResult>;

const section = z.enum(SEARCHED_SECTIONS);

export const searchReply = z.object({
  results: z
    .partialRecord(section, z.array(z.object({ id, name: z.string() })))
    .describe('A section without a match is left out. The newest come first.'),
  more: z.array(section).describe('The sections that have further matches.'),
  help: z.array(helpResult),
});
export type SearchReply = z.infer<typeof searchReply>;
