import { writeFile } from 'node:fs/promises';
import type { Rules } from '#contract/schemas/schedule.ts';
import { timeline } from '#domain/timeline.ts';

/** The reply to a request for a timeline. */
export function timelineJson(rules: Rules, timezone: string, from: number, to: number): string {
  // Each span starts where the last one ended.
  let end = new Date(from).toISOString();
  const resources = timeline(rules, timezone, from, to).map(({ layout_id, screen, source, source_id, ...span }) => {
    const start = end;
    end = new Date(span.end).toISOString();
    return { start, end, layout_id, screen, source, source_id };
  });
  return JSON.stringify({ resources });
}

export function writeTimeline(path: string, ...question: Parameters<typeof timelineJson>): Promise<void> {
  return writeFile(path, timelineJson(...question));
}
