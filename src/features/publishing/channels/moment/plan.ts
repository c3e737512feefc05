import type { PlaybackFeature } from '#contract/content.ts';
import type { Device } from '#contract/schemas/device.ts';
import type { DevicePlan } from '#contract/schemas/device-plan.ts';
import type { PlaylistItem } from '#contract/schemas/playlist.ts';
import type { Preview, Publication } from '#contract/schemas/publication.ts';
import type { Rules } from '#contract/schemas/schedule.ts';
import { featuresLackedBy } from '#domain/playback-features.ts';
import { referencesOfChannel } from '#domain/references.ts';
import type { PlannedCampaign, PlannedTakeover, ScreenPlan } from '#domain/screen-timeline.ts';
import { ANY_TIME } from '#features/library/index.ts';

/** A publication, with all that the stage needs to draw it. */
export type Drawable = Publication & Preview;

type WithContent<Overlay> = Omit<Overlay, 'publication'> & { publication?: Drawable };

/** A screen's plan, whose items are those that its player makes of them. */
export interface Plan extends ScreenPlan {
  channel: Drawable | undefined;
  takeovers: WithContent<PlannedTakeover>[];
  campaigns: WithContent<PlannedCampaign>[];
  lacks: PlaybackFeature[];
  withheld?: boolean;
  /** Whose fields its layouts show. */
  device?: Device;
}

const NO_CONTENT: Preview = { layouts: [], playlists: [], media: [], sources: {}, urls: {}, thumbnails: {} };

function asPlayed(content: Drawable, lacks: PlaybackFeature[]): Drawable {
  const played = (items: PlaylistItem[]): PlaylistItem[] =>
    items
      .filter(({ layout_id }) => !(layout_id && lacks.includes('layout_items')))
      .map((item) => (lacks.includes('item_hours') ? { ...item, ...ANY_TIME } : item));
  const playlists = content.playlists.map((playlist) => ({ ...playlist, items: played(playlist.items) }));
  return { ...content, playlists, items: content.items && played(content.items) };
}

/** What a device has been given. Its settings come from the device itself, which is kept fresher. */
export function publishedPlan(device: Device, given: DevicePlan | undefined): Plan {
  const lacks = featuresLackedBy(device);
  function contentOf(digest = ''): Drawable | undefined {
    const snapshot = given?.snapshots[digest];
    if (!snapshot) return undefined;
    return asPlayed({ ...snapshot.publication, sources: snapshot.sources, urls: snapshot.urls, thumbnails: {} }, lacks);
  }
  const { timezone, on_off_timer, reboot_schedule, timer_received_at } = device;
  return {
    ...{ timezone, on_off_timer, reboot_schedule, timer_received_at, lacks },
    licensed: given?.licensed ?? true,
    withheld: given?.withheld,
    device: lacks.includes('device_fields') ? undefined : device,
    media_tag_rules: device.media_tags_enabled ? device.media_tag_rules : [],
    channel: contentOf(given?.publication?.digest),
    takeovers: given?.takeovers?.map((one) => ({ ...one, publication: contentOf(one.digest) })) ?? [],
    campaigns: given?.campaigns?.map((one) => ({ ...one, publication: contentOf(one.digest) })) ?? [],
  };
}

interface ChannelDraft {
  rules: Rules;
  content: Preview | undefined;
  device: Device | undefined;
  timezone: string;
}

/** What a licensed device would have if a draft were published. */
export function draftPlan({ rules, content = NO_CONTENT, device, timezone }: ChannelDraft, given?: DevicePlan): Plan {
  const plan = device
    ? publishedPlan(device, given)
    : { timezone, on_off_timer: [], reboot_schedule: [], media_tag_rules: [], takeovers: [], campaigns: [], lacks: [] };
  // A layout that is not known here, such as one that is still being fetched, keeps its rule's place.
  const blanks = (referencesOfChannel(rules).layouts ?? [])
    .filter((id) => !content.layouts.some((layout) => layout.id === id))
    .map((id) => ({ id, name: '', width: 0, height: 0, background: '', zones: [] }));
  const channel = asPlayed({ ...rules, ...content, layouts: [...content.layouts, ...blanks] }, plan.lacks);
  return { ...plan, licensed: true, channel };
}
