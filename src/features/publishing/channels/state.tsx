import type { ReactElement } from 'react';
import type { Channel } from '#contract/schemas/channel.ts';
import { type Destination, useText } from '#features/kit/host/host.ts';
import { Badge } from '#ui/badge.tsx';

const BADGES = { never: 'disabled', draft: 'pending', waiting: 'pending', published: 'active' } as const;

export type ChannelState = keyof typeof BADGES;

export function stateOf(channel: Channel, unsaved = false): ChannelState {
  if (channel.waiting_for.length > 0) return 'waiting';
  if (!channel.last_published) return 'never';
  return channel.draft || unsaved ? 'draft' : 'published';
}

export function StateBadge({ state }: { state: ChannelState }): ReactElement {
  return <Badge type={BADGES[state]}>{useText()(`channels.state.${state}`)}</Badge>;
}

/** The devices table, narrowed to a channel's own. */
export function devicesOf(channel: number): Extract<Destination, { name: 'devices' }> {
  return { name: 'devices', filter: `channel_id eq ${channel}` };
}
