import { useEffect, useRef } from 'react';
import { ApiError } from '#client/api-error.ts';
import type { Watched } from '#client/data/watch.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { DevicePlan } from '#contract/schemas/device-plan.ts';
import { useHost } from '#features/kit/host/host.ts';
import { useWatched } from '#features/kit/host/use-watched.ts';

/** Whether the user's role allows asking for a device's plan. */
export function useMaySeePlans(): boolean {
  const { session } = useHost().client;
  const views = ['view_layouts', 'view_playlists', 'view_media'] as const;
  return session.can('publish_channels') || views.every((view) => session.can(view));
}

/** It is large, so of all changes to devices it follows only those that give this one other content. */
export function usePlan(device: Device, without?: 'channel'): Watched<DevicePlan> {
  const watched = useWatched<DevicePlan>({
    path: `/devices/${device.id}/plan`,
    query: { without },
    alsoOn: ['channels', 'takeovers', 'campaigns'],
  });
  const reach = JSON.stringify([device.name, device.channel, device.license, device.folder, device.tags]);
  const fetchedFor = useRef(reach);
  useEffect(() => {
    if (fetchedFor.current !== reach) void watched.retry();
    fetchedFor.current = reach;
  }, [reach]);
  return watched;
}

export function isForbidden(error: unknown): boolean {
  return error instanceof ApiError && error.status === 403;
}
