import { FILED_SECTIONS } from '#contract/content.ts';
import { type Subject, subject } from '#contract/schemas/section.ts';
import type { Details } from '#server/kernel/events/event.ts';
import { on, type Pattern, type Subscriber } from '#server/kernel/events/subscriber.ts';
import type { Platform } from '#server/kernel/platform/platform.ts';

/** After these events, open pages fetch lists again that show the items beside their own. */
function refresh(patterns: Pattern[], lists: Subject[]): Subscriber {
  return on(patterns, (platform, event) => hintLists(platform, event, lists));
}

function hintLists({ bus }: Platform, { account, also = account }: Details, lists: Subject[]): void {
  for (const section of lists) for (const id of [account, also]) bus.publish('changed', { account: id, section });
}

/** What open consoles and widgets hear of events. */
export const liveHints: Subscriber[] = [
  on('*', (platform, event) => {
    const named = subject.options.filter((list) => list === event.section || event.type.startsWith(`${list}.`));
    hintLists(platform, event, named);
  }),
  refresh(['licenses.*'], ['devices', 'licenseCounts']),
  refresh(['channels.changed', 'channels.published', 'channels.deleted', 'channels.restored'], ['devices']),
  refresh(['channels.*'], ['approvals']),
  refresh(['media.ready', 'media.failed'], ['channels']),
  refresh(['devices.deleted', 'devices.restored'], ['takeovers']),
  refresh(['deviceFields.deleted'], ['devices', 'campaigns']),
  refresh(['folders.*'], ['lists', 'groups']),
  refresh(['accountTags.*'], ['tags']),
  refresh(['accountTags.deleted'], [...FILED_SECTIONS]),
  refresh(['settings.changed', 'signOn.*', 'directoryGroups.*'], ['users']),

  on('screens.*', ({ bus }, { account, statuses }) => bus.publish('status', { account, devices: statuses })),

  // Open pages check their rights again. What a group reaches follows from where the folders lie.
  on(
    [
      'signIns.ended',
      'users.changed',
      'users.deleted',
      'users.secondFactorChanged',
      'roles.changed',
      'groups.changed',
      'folders.*',
      'tokens.deleted',
      'signOn.*',
      'settings.changed',
      'brand.changed',
      'account.pluginsChanged',
      'account.deleted',
      'account.restored',
      'childAccounts.entered',
      'childAccounts.left',
    ],
    ({ bus }, { account }) => bus.publish('access', { account }),
  ),
  on(['childAccounts.changed', 'childAccounts.suspended', 'childAccounts.resumed'], ({ bus }, { ids }) => {
    for (const account of ids) bus.publish('access', { account });
  }),
];
