import { Copy } from 'lucide';
import { storeOf } from '#client/data/store.ts';
import { textsIn } from '#client/texts.ts';
import { LIMITS } from '#contract/limits.ts';
import type { Filed } from '#contract/schemas/filed.ts';
import type { Preview } from '#contract/schemas/publication.ts';
import { type Host, showToast } from '#features/kit/host/host.ts';
import { reportUnsaved } from '#features/kit/operations/operate.ts';
import type { Action } from '#features/kit/table/section.ts';

/** `fields` gives those of the copy. A new item may use nothing that has been deleted, so it gets what is left. */
export function duplicateAction<Item extends Filed>(
  section: 'layouts' | 'playlists',
  fields: (item: Item, remaining: Preview) => Partial<Item>,
): Action<Item> {
  async function duplicate(host: Host, item: Item): Promise<void> {
    const { client } = host;
    const t = textsIn(host.language.value);
    const room = LIMITS.textLength - t('content.copy_of', { name: '' }).length;
    const name = t('content.copy_of', { name: item.name.slice(0, room) });
    try {
      const remaining = await client.call<Preview>('/previews', { method: 'GET', query: { [section]: item.id } });
      // A table's row may lack its contents.
      const { resource } = await client.call<{ resource: Item }>(`/${section}/${item.id}`, { method: 'GET' });
      await client.post(`/${section}`, { ...fields(resource, remaining), name, folder: item.folder, tags: item.tags });
      storeOf(client).refresh(section);
      showToast(host, { tone: 'success', title: t('content.duplicated', { name }) });
    } catch (error) {
      reportUnsaved(host, t, error);
    }
  }

  return {
    label: 'content.duplicate',
    icon: Copy,
    group: 'edit',
    permission: `add_${section}`,
    available: ({ item }) => item !== undefined,
    run: (host, { item }) => void duplicate(host, item as Item),
  };
}
