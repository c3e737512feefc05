import { CircleStop, Send } from 'lucide';
import type { ReactElement } from 'react';
import { DAY } from '#contract/constants.ts';
import { CAMPAIGN_DAYS } from '#contract/content.ts';
import type { Campaign } from '#contract/schemas/campaign.ts';
import { displayTime } from '#domain/time-display.ts';
import { useText } from '#features/kit/host/host.ts';
import { onDemand } from '#features/kit/host/on-demand.tsx';
import { addButton } from '#features/kit/table/add-button.tsx';
import { TextCell } from '#features/kit/table/cells.tsx';
import { contentSection, NewItemDialog } from '#features/library/index.ts';
import { Calendar } from './calendar.tsx';
import { campaigns as description } from './description.ts';
import { isOnScreens, Status } from './status.tsx';

const PublishDialog = onDemand(() => import('./dialogs.tsx').then((module) => module.PublishDialog), ['campaigns']);
const StopDialog = onDemand(() => import('./dialogs.tsx').then((module) => module.StopDialog), ['campaigns']);

function NewDialog({ onClose }: { onClose(): void }): ReactElement {
  const inDays = (days: number): string => displayTime(Date.now() + days * DAY).slice(0, 10);
  const fields = (): object => ({ start_date: inDays(0), end_date: inDays(CAMPAIGN_DAYS - 1) });
  return <NewItemDialog fields={fields} onClose={onClose} />;
}

function ModeCell({ item }: { item: Campaign }): ReactElement {
  const { mode, every } = item.published ?? item;
  return <TextCell text={useText()(`campaigns.plays_${mode}`, { count: every })} />;
}

export const campaignsSection = contentSection<Campaign>('campaigns', {
  icon: description.icon,
  counted: ['items'],
  columns: [
    { id: 'status', label: 'campaigns.status.title', width: 220, Cell: Status },
    ...(['start_date', 'end_date'] as const).map((id) => ({
      id,
      label: `campaigns.${id}` as const,
      width: 130,
      sortable: true,
      Cell: ({ item }: { item: Campaign }) => <TextCell text={(item.published ?? item)[id]} />,
    })),
    {
      id: 'screens',
      label: 'campaigns.screens.title',
      width: 110,
      Cell: ({ item }) => <TextCell text={isOnScreens(item) ? String(item.screens) : ''} />,
    },
    { id: 'mode', label: 'campaigns.mode', width: 260, Cell: ModeCell },
  ],
  filterable: [
    { id: 'changes', label: 'campaigns.status.title', kind: { choices: { unpublished: 'campaigns.changes' } } },
  ],
  actions: [
    {
      label: 'content.publish',
      icon: Send,
      group: 'edit',
      permission: 'publish_campaigns',
      available: ({ item }) => item !== undefined,
      Dialog: ({ target: { item }, onClose }) => item && <PublishDialog campaign={item} onClose={onClose} />,
    },
    {
      label: 'campaigns.stop.action',
      icon: CircleStop,
      group: 'edit',
      permission: 'publish_campaigns',
      available: ({ item }) => item !== undefined && isOnScreens(item),
      Dialog: ({ target: { item }, onClose }) => item && <StopDialog campaign={item} onClose={onClose} />,
    },
  ],
  Above: Calendar,
  Summary: Status,
  Add: addButton('content.campaigns.new', 'add_campaigns', NewDialog),
});
campaignsSection.texts.deleteNote = 'campaigns.delete_note';
