import { vi } from 'vitest';
import { MINUTE } from '#contract/constants.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';
import type { Customer } from './capped-server.ts';

type Answer = Customer['site']['pages'][string];

export const wordsOf = (fault?: { text: string; values: object }) =>
  fault ? textsIn('en')(fault.text as never, fault.values as never) : undefined;

/** A service and an item that it feeds. Gives a call that has it fetch an answer, and gives the fault that is then shown. */
export async function serviceOf({ admin, site, id, create, sql }: Customer, type: 'feed' | 'calendar') {
  const path = `/service/${id}`;
  const service_id = await create('services', { type, url: site.url + path, poll_minutes: 1440 });
  const item = await create(type === 'feed' ? 'dynamic_data' : 'room_booking', { service_id });
  const due = () => sql('select id from tasks where for_account = ? and due_at < ?', id, Date.now() + MINUTE);
  await vi.waitUntil(() => due().length === 0, 20_000);

  async function faultOf(answer: Answer) {
    site.pages[path] = answer;
    return wordsOf((await admin.post(`/services/${service_id}/poll`)).body.resource.fault);
  }
  return Object.assign(faultOf, { item });
}
