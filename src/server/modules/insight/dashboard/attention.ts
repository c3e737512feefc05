import type { FastifyRequest } from 'fastify';
import { DAY, LICENSE_NOTICE_DAYS } from '#contract/constants.ts';
import type { Concern, Dashboard } from '#contract/schemas/dashboard.ts';
import type { SectionName } from '#contract/schemas/section.ts';
import { dateOf } from '#domain/wall-clock.ts';
import { isRoot } from '#server/kernel/accounts/tree.ts';
import { type Context, meets } from '#server/kernel/gate/actor.ts';
import { languageOf } from '#server/kernel/gate/caller.ts';
import { missingProxySettings } from '#server/kernel/gate/proxy-settings.ts';
import { textsIn } from '#server/kernel/platform/texts.ts';
import { countMatches } from '#server/kernel/sections/listing.ts';
import { countPendingApprovals } from '#server/modules/publishing/index.ts';

/** What needs attention, the most urgent first. Each is counted by the filter that its link opens, so the two agree. */
export async function concernsOf(
  context: Context,
  { deviceCounts, licenseCounts }: Pick<Dashboard, 'deviceCounts' | 'licenseCounts'>,
): Promise<Concern[]> {
  const { actor, registry, now } = context;
  async function listed(name: Concern['name'], list: SectionName, filter: string): Promise<Concern> {
    const section = registry.sections[list];
    return { name, filter, count: meets(actor, section.view) ? await countMatches(context, section, filter) : 0 };
  }
  const approves = meets(actor, 'view_channels') && meets(actor, ['publish_channels', 'edit_channels']);
  const renews = meets(actor, 'view_subscription') && !isRoot(actor.account);
  const soon = dateOf(now() + LICENSE_NOTICE_DAYS * DAY);

  const concerns: Concern[] = [
    await listed('faulty_devices', 'devices', 'playback eq faulty'),
    // The cards beside it have counted these two already.
    { name: 'unlicensed_devices', filter: 'license_status ne active', count: licenseCounts.unlicensed_devices },
    { name: 'offline_devices', filter: 'status eq offline', count: deviceCounts?.total_offline ?? 0 },
    ...(renews ? [await listed('ending_licenses', 'licenses', `status eq active and valid_until lte ${soon}`)] : []),
    await listed('failed_media', 'media', 'status eq failed'),
    await listed('ending_media', 'media', 'validity eq ending and usage eq used'),
    { name: 'pending_approvals', count: approves ? await countPendingApprovals(context) : 0 },
    await listed('draft_channels', 'channels', 'state eq draft'),
    await listed('draft_campaigns', 'campaigns', 'changes eq unpublished'),
  ];
  return concerns.filter(({ count }) => count > 0);
}

/** Goes by the owner's own request and stores nothing, so no stranger can raise it. */
export function serverWarningFor({ actor, settings }: Context, request: FastifyRequest): string | undefined {
  const missing = missingProxySettings(settings, request);
  if (missing.length === 0 || !isRoot(actor.account) || !meets(actor, 'manage_accounts')) return undefined;
  const t = textsIn(languageOf(request));
  const advice = missing.map((name) => t(`notices.proxy.${name}`));
  return [t('notices.proxy.seen'), ...advice, t('notices.proxy.restart')].join(' ');
}
