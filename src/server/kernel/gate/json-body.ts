import type { FastifyBodyParser, FastifyInstance } from 'fastify';
import { LIMITS } from '#contract/limits.ts';
import { Refusal } from '../platform/refusal.ts';

const [QUOTE, BACKSLASH, BRACE, BRACKET] = [...'"\\{['].map((character) => character.charCodeAt(0));

/** Whether JSON opens more than `most` objects and lists. */
export function opensMoreThan(json: string, most: number): boolean {
  if (json.length <= most) return false;
  let [opened, inString] = [0, false];
  for (let index = 0; index < json.length && opened <= most; index++) {
    const code = json.charCodeAt(index);
    if (code === QUOTE) inString = !inString;
    else if (code === BACKSLASH) index++;
    else if (!inString && (code === BRACE || code === BRACKET)) opened++;
  }
  return opened > most;
}

/** Parsing cannot be paused, and the 300,000 empty objects that fit in a body would take a tenth of a second. */
export function boundedJsonParser(app: FastifyInstance): FastifyBodyParser<string> {
  const parse = app.getDefaultJsonParser('error', 'error');
  const max = LIMITS.objectsPerBody;
  return (request, body, done) => {
    if (!opensMoreThan(body, max)) return parse(request, body, done);
    done(new Refusal(400, 'invalid', { text: 'errors.too_many_objects', values: { max } }));
  };
}
