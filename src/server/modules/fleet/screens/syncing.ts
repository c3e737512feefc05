import type { Manifest, SyncReply, SyncRequest } from '#contract/schemas/screen.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';
import { collectCommands, recordResults, takeBackCommands, withCommandsWaiting } from '../commands/delivery.ts';
import { recordRuns } from './copies.ts';
import { recordReceipts } from './editions.ts';
import { manifestsOf } from './manifests.ts';
import { nextSyncIn } from './runs.ts';
import { recordReports, type Screen } from './screens.ts';
import { recordTimerReceipts } from './timers.ts';

export interface Sync {
  screen: Screen;
  request: SyncRequest;
}

/** Answers many syncs of one account together. After a publish or a restart, a whole fleet asks at once. */
export async function answerSyncs(platform: Platform, account: number, syncs: Sync[]): Promise<SyncReply[]> {
  const screens = syncs.map(({ screen }) => screen);
  await recordReports(
    platform,
    syncs.map(
      ({
        screen,
        request: { results: _results, received: _received, retry: _retry, run: _run, takeovers: _takeovers, ...report },
      }) => ({
        screen,
        report,
      }),
    ),
  );
  const runs = await recordRuns(
    platform,
    syncs.map(({ screen, request }) => ({ screen, run: request.run })),
  );
  for (const { screen, request } of syncs) await recordResults(platform, screen, request.results);

  const manifests = await manifestsOf(platform, account, screens);
  const manifestOf = ({ id }: Screen): Manifest => manifests.get(id) as Manifest;
  await recordReceipts(
    platform,
    syncs.map(({ screen, request }) => ({ screen, current: manifestOf(screen).publication, held: request.received })),
  );
  await recordTimerReceipts(platform, screens);
  const answered = syncs.map(({ screen, request }) => ({ device: screen.id, request, manifest: manifestOf(screen) }));
  for (const kind of platform.registry.overlayKinds) await kind.recordReceipts?.(platform, account, answered);

  await takeBackCommands(
    platform,
    syncs.filter(({ request }) => request.retry).map(({ screen }) => screen.id),
  );
  const waiting = await withCommandsWaiting(platform, screens);
  const replies: SyncReply[] = [];
  for (const { screen, request } of syncs) {
    const sync_in = request.run && nextSyncIn(runs.get(screen.id) ?? [], request.run.id, platform.now());
    const commands = waiting.has(screen.id) ? await collectCommands(platform, screen) : [];
    replies.push({ ...manifestOf(screen), commands, sync_in, time: platform.now() });
  }
  return replies;
}
