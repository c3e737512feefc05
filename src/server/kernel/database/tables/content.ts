import type { Generated } from 'kysely';
import type { ContentSection } from '#contract/content.ts';
import type { Approval } from '#contract/schemas/approval.ts';
import type { HouseStyle } from '#contract/schemas/house-style.ts';
import type { Media } from '#contract/schemas/media.ts';
import type { SectionName } from '#contract/schemas/section.ts';
import type { Edited, Flag, Instant, Json, Named, Owned } from './columns.ts';

export interface ContentTables {
  folders: Owned & Named & { section: SectionName; parent_id: number; colour: string; deleted_at: Instant | null };
  tags: Owned & Named & { group_name: string | null; group_fold: Generated<string> };
  /** Reached only through tags and items, which are owned. */
  taggings: { section: SectionName; item_id: number; tag_id: number };
  lists: Owned &
    Named & {
      user_id: number;
      uuid: string;
      section: string;
      filter: string;
      search: string;
      folder_id: number | null;
    };
  preferences: Owned & { user_id: number; section: string; config: Json };
  fonts: Owned & Named & { hash: string; size: number; type: string; created_at: Instant };
  /** Reached only through fonts and layouts. */
  font_uses: { font_id: number; layout_id: number };
  /** `bundle` is what accounts below get with it; see `Bundle`. */
  templates: Owned & Named & { canvas: Json; bundle: Json | null; shared: Flag; created_at: Instant };
  house_styles: Owned & HouseStyle;
  /** An `unchecked` picture may still hold its metadata. With 2 it was found damaged, and is looked at later. */
  files: Owned & {
    hash: string;
    size: number;
    type: string;
    key: string;
    stored_at: Instant;
    /** A `new` one may have its first use yet to come. A `released` one has lost its last, and waits to be removed. */
    state: Generated<'new' | 'used' | 'released'>;
    unchecked: Generated<0 | 1 | 2>;
    /** What a video that plays already has yet to get: a `probe`, a look by ffmpeg to `convert` it, or a `larger` rendition. */
    follow_up: 'probe' | 'convert' | 'larger' | null;
  };
  /** Reached only through files. A media item or a font uses a file, or a part of a publication or a shared template does. */
  file_uses: {
    file_id: number;
    media_id: number | null;
    font_id: number | null;
    part_id: number | null;
    template_id: number | null;
    /** The upload that is being converted. */
    conversion_id: number | null;
    /** The upload that a media item's files were made from. No screen gets it. */
    original_of: number | null;
    /** The file is a piece of this upload, and begins at `upload_offset` in it. */
    upload_id: number | null;
    upload_offset: number | null;
  };
  /** A file that arrives in pieces. It is finished once it has a `media_id`. */
  uploads: Owned & {
    user_id: number;
    file_name: string;
    size: number;
    received: Generated<number>;
    fingerprint: string | null;
    folder_id: number | null;
    replacing: number | null;
    media_id: number | null;
    expires_at: Instant;
  };
  /** An upload that waits to become a media item's file. Removing the row cancels that. */
  conversions: Owned & {
    media_id: number;
    user_id: number | null;
    /** Its name. */
    converter: string;
    file_name: string;
    size: number;
    percent: Generated<number>;
    /** One that the uploader chose: a small WebP, in base64. */
    thumbnail: string | null;
  };
  /** The web pages that did not allow frames when they last answered. */
  refusing_pages: Owned & { url_hash: string; refused_at: number; play_anyway: Generated<Flag> };
  media: Edited & {
    kind: Media['kind'];
    status: Generated<Media['status']>;
    /** Why the last upload came to nothing, as `{ text, values }`. */
    failure: Json | null;
    /** Who uploaded the file. */
    user_id: number | null;
    file_name: string | null;
    url: string | null;
    size: Generated<number>;
    width: number | null;
    height: number | null;
    duration: number | null;
    undecodable: Generated<Flag>;
    files: Generated<Json>;
    thumbnail_hash: string | null;
    valid_from: string | null;
    valid_until: string | null;
  };
  playlists: Edited & { shuffle: Generated<Flag>; items: Generated<Json> };
  layouts: Edited & {
    width: Generated<number>;
    height: Generated<number>;
    background: Generated<string>;
    zones: Generated<Json>;
  };
  channels: Edited & {
    user_id: number | null;
    layout_id: number | null;
    schedules: Generated<Json>;
    overrides: Generated<Json>;
    last_published: Instant | null;
    /** 2 while its only changes are replacements of files that are still being converted, and may fail. */
    draft: Generated<Flag | 2>;
    /** The media whose upload the last publish did not get, as `{ id, name }`. */
    left_out: Generated<Json>;
    /** That publish was dropped, because a zone would have been empty without them. */
    called_off: Generated<Flag>;
  };
  /** A publication that goes out when the conversions of the media ids in `awaited` have ended. */
  pending_publications: Owned & {
    channel_id: number;
    user_id: number | null;
    part_id: number;
    sources: Json;
    awaited: Json;
  };
  /** A device that joins a channel when that goes out, unless it has left `from_channel_id` by then. */
  pending_moves: Owned & { device_id: number; from_channel_id: number | null; channel_id: number };
  /** `digest` is of the document that its part stands for. */
  publications: Owned & { channel_id: number; digest: string; part_id: number };
  /** One of a channel's last publications. `restored_from` is when the one that it brought back was published. */
  revisions: Owned & {
    channel_id: number;
    part_id: number;
    user_id: number | null;
    published_at: Instant;
    restored_from: Instant | null;
    sources: Json;
  };
  /** A request to publish a channel as it was frozen. It has a part only while it is pending. */
  approvals: Owned & {
    channel_id: number;
    part_id: number | null;
    sources: Json;
    /** The ids and names of the media that had failed then, and of those that were converting. */
    failed: Json;
    awaited: Json;
    /** What the screens had then. */
    live_version: string;
    status: Approval['status'];
    note: string;
    user_id: number | null;
    requested_at: Instant;
    answer: string | null;
    decider_id: number | null;
    decided_at: Instant | null;
  };
  /** When a user last edited an item. */
  content_edits: Owned & { section: ContentSection; item_id: number; user_id: number; at: Instant };
  /** One item as it was frozen; see `library/parts/parts.ts`. A `preparation` keeps the parts of a publish under way. */
  parts: Owned & {
    kind: 'channels' | 'layouts' | 'playlists' | 'media' | 'fonts' | 'preparation';
    item_id: number;
    /** Of its content and its uses. Empty if no later publish may take it. */
    hash: string;
    /** A media item that is still converting. Only pending publications and requests for approval use it. */
    awaited: Generated<Flag>;
    stored_at: Instant;
    /** The ids of the parts that it uses, in order. */
    uses: Json;
    /** Of a channel. */
    skipped_pages: Json | null;
    /** A layout's, once it has gone out. A channel has an empty object, or null if its document has no origins. */
    origins: Json | null;
    content: Json;
  };
  /** Reached only through parts. */
  part_uses: { part_id: number; used_id: number };
  /** When each playlist, media item and ticker of a layout's part began. */
  playback_origins: Owned & { part_id: number; signature: string; origin: Instant };
  uses: Owned & { user_section: ContentSection; user_id: number; used_section: ContentSection; used_id: number };
}
