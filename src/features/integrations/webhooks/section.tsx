import { KeyRound, List, Play, Send, Trash2, Webhook as WebhookIcon } from 'lucide';
import type { ReactElement } from 'react';
import type { Webhook } from '#contract/schemas/webhook.ts';
import { type Host, useHost, useIdentity, useText } from '#features/kit/host/host.ts';
import { OperationDialog } from '#features/kit/operations/operation-dialog.tsx';
import { addButton } from '#features/kit/table/add-button.tsx';
import { OpeningCell, TextCell } from '#features/kit/table/cells.tsx';
import { EDIT } from '#features/kit/table/edit-action.ts';
import type { Action, ActionProps, Section } from '#features/kit/table/section.ts';
import { Alert } from '#ui/alert.tsx';
import { Badge } from '#ui/badge.tsx';
import { resume, sendTest } from './actions.ts';
import { DeliveriesDialog } from './deliveries-dialog.tsx';
import { RollDialog } from './secret.tsx';
import { WebhookDialog } from './webhook-dialog.tsx';

const TONES = { active: 'active', failing: 'pending', paused: 'disabled' } as const;
const AddButton = addButton('webhooks.new', 'manage_tokens', WebhookDialog);

/** A visitor, and someone whom a reseller's site has signed in, may only see the list. */
function mayManage({ client }: Host): boolean {
  const state = client.session.state.value;
  return state.name === 'signed-in' && !state.identity.minted && state.identity.account.id === state.identity.home.id;
}

const MANAGE: Pick<Action<Webhook>, 'label' | 'icon' | 'group' | 'available'> = {
  ...EDIT,
  available: ({ item }, host) => item !== undefined && mayManage(host),
};

function StatusBadge({ item }: { item: Webhook }): ReactElement {
  return <Badge type={TONES[item.status]}>{useText()(`webhooks.states.${item.status}`)}</Badge>;
}

function ReadOnlyNote(): ReactElement | null {
  const note = useText()(useIdentity().minted ? 'shell.minted' : 'webhooks.visiting');
  return mayManage(useHost()) ? null : <Alert tone="info">{note}</Alert>;
}

function DeleteDialog(props: ActionProps<Webhook>): ReactElement {
  const t = useText();
  const title = t('common.delete');
  const toast = (): { title: string } => ({ title: t('webhooks.deleted') });
  return (
    <OperationDialog {...props} title={title} submitLabel={title} destructive operation="delete" toast={toast}>
      <p>{t('webhooks.delete_text')}</p>
    </OperationDialog>
  );
}

export const webhooksSection: Section<Webhook> = {
  name: 'webhooks',
  path: '/webhooks',
  icon: WebhookIcon,
  texts: {
    title: 'shell.settings.webhooks',
    count: 'webhooks.count',
    search: 'webhooks.search',
    emptyTitle: 'webhooks.empty',
    emptyText: 'webhooks.empty_text',
  },
  label: (item) => (item as Webhook).url,
  columns: [
    {
      id: 'url',
      label: 'webhooks.url',
      width: 340,
      sortable: true,
      Cell: ({ item }) =>
        mayManage(useHost()) ? <OpeningCell item={item} Dialog={DeliveriesDialog} /> : <TextCell text={item.url} />,
    },
    { id: 'status', label: 'webhooks.status', width: 160, sortable: true, Cell: StatusBadge },
    {
      id: 'waiting',
      label: 'webhooks.delivery.pending',
      width: 110,
      Cell: ({ item }) => <TextCell text={item.waiting > 0 ? String(item.waiting) : null} />,
    },
    {
      id: 'events',
      label: 'webhooks.events',
      width: 300,
      Cell: ({ item }) => <TextCell text={item.events.join(', ')} quiet />,
    },
  ],
  filterable: [],
  actions: [
    { ...MANAGE, label: 'webhooks.deliveries', icon: List, Dialog: DeliveriesDialog },
    { ...MANAGE, Dialog: WebhookDialog },
    {
      ...MANAGE,
      label: 'webhooks.send_test',
      icon: Send,
      run: (host, { item }) => void sendTest(host, item as Webhook),
    },
    {
      label: 'webhooks.resume',
      icon: Play,
      group: 'edit',
      available: ({ item }, host) => item?.status === 'paused' && mayManage(host),
      run: (host, { item }) => void resume(host, item as Webhook),
    },
    { ...MANAGE, label: 'webhooks.secret.roll', icon: KeyRound, Dialog: RollDialog },
    {
      label: 'common.delete',
      icon: Trash2,
      group: 'danger',
      available: (_, host) => mayManage(host),
      Dialog: DeleteDialog,
    },
  ],
  Summary: StatusBadge,
  Above: ReadOnlyNote,
  Add: () => (mayManage(useHost()) ? <AddButton /> : null),
};
