import type { Agent } from './agent.ts';
import { FULL, publisher } from './publishing.ts';
import { pairedScreen } from './screen.ts';

/** A screen whose published layout is one zone of a plugin's item. */
export async function screenShowing(admin: Agent, kind: string, item_id: number, settings: object = {}) {
  const [screen, content] = [await pairedScreen(admin), publisher(admin)];
  const layout_id = await content.layout({ ...FULL, kind, item_id, ...settings });
  await content.publish(await content.create('channels', { layout_id, device_ids: [screen.id] }));
  return Object.assign(screen, {
    /** What it would get of an item now, or the status of the refusal. */
    async source(id = item_id) {
      const headers = { authorization: `Bearer ${screen.secret}` };
      const response = await fetch(`${admin.url}/player/api/sources/${kind}/${id}`, { headers });
      return response.ok ? ((await response.json()) as any).source : response.status;
    },
    act: (action: string, body?: object, id = item_id) => screen.post(`/${kind}/${id}/${action}`, screen.secret, body),
  });
}
