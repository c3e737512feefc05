import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent } from './agent.ts';
import { pdfOf } from './media-files.ts';

const NOISE = '<filter id="f"><feTurbulence baseFrequency="0.01" numOctaves="9"/></filter>';
const SHAPE = '<rect width="4000" height="4000" filter="url(#f)"/>';

/** Each takes minutes to draw. */
export const HEAVY_SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="4000" height="4000">${NOISE}${SHAPE.repeat(20_000)}</svg>`;
export const HEAVY_PDF = pdfOf(...Array(200).fill(`${'0 0 160 90 re f '.repeat(500)}1 0 0`));

/** None for a folder that has gone. */
function namesIn(folder: string) {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The names of the files in all scratch folders. */
export function scratchFiles(dataFolder: string) {
  const incoming = join(dataFolder, 'incoming');
  return namesIn(incoming).flatMap((folder) => namesIn(join(incoming, folder)));
}

/** Uploads that can be hung up on. `answered` gets the status of each that ends before that. */
export async function uploader(agent: Agent) {
  const { token } = (await agent.post('/tokens', { name: crypto.randomUUID() })).body;
  const [hangUp, answered] = [new AbortController(), [] as number[]];
  function send(content: Buffer | string, path = '/media/upload') {
    const body = new FormData();
    body.append('file', new Blob([content]), 'file');
    const options = { method: 'POST', body, headers: { authorization: `Bearer ${token}` }, signal: hangUp.signal };
    fetch(`${agent.url}/spa/api${path}`, options).then(
      ({ status }) => answered.push(status),
      () => {},
    );
  }
  return { send, answered, hangUp: () => hangUp.abort() };
}

/** On Linux. Empty for a process that has ended. */
export function processFile(pid: number, name: string) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** Each thread lists the children that it has started. */
export function descendantsOf(pid: number): number[] {
  const lists = namesIn(`/proc/${pid}/task`).map((thread) => processFile(pid, `task/${thread}/children`));
  const children = lists.join(' ').split(' ').filter(Boolean).map(Number);
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}
