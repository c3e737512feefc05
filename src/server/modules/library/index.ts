import { recordEntry } from '#server/kernel/archive/entries.ts';
import type { Module } from '#server/kernel/module.ts';
import { contentRoutes } from './content/routes.ts';
import { markCampaignsOfReplacedMedia } from './content/uses.ts';
import { exportFiles } from './exporting.ts';
import { fontRoutes } from './fonts/routes.ts';
import { fontsSection } from './fonts/section.ts';
import { houseStyleOf, houseStyleRoutes } from './layouts/house-style.ts';
import { pasteRoute } from './layouts/paste.ts';
import { layoutsSection } from './layouts/section.ts';
import { libraryLinks } from './links.ts';
import { conversionTask, resumeConversions } from './media/conversions.ts';
import { CONVERTERS } from './media/formats/all.ts';
import { settleProvisionalDrafts } from './media/replacement-drafts.ts';
import { mountResumableUploads } from './media/resumable/routes.ts';
import { mediaRoutes } from './media/routes.ts';
import { mediaSection } from './media/section.ts';
import { retryDamagedPictures, stripStoredPictures } from './media/stored-metadata.ts';
import { followUpTask, queueStoredVideos } from './media/stored-videos.ts';
import { checkPage, pageSubscribers } from './pages/checking.ts';
import { pageRoutes } from './pages/routes.ts';
import { sweepParts } from './parts/removal.ts';
import { playlistsSection } from './playlists/section.ts';
import { storageRoutes } from './storage/routes.ts';
import { accountTagRoutes, accountTagsSection } from './tags/section.ts';
import { templateRoutes } from './templates/routes.ts';
import { templatesSection } from './templates/section.ts';

export { contentFields, contentFiling, loadFiled } from './content/description.ts';
export { playableOf } from './content/resolve-content.ts';
export { isOffered, liveKeys, readSources } from './content/sources.ts';
export { channelBatches, recordUses, step, usersOf } from './content/uses.ts';
export { layoutsSection } from './layouts/section.ts';
export type { Failure } from './media/conversions.ts';
export { officeSupport } from './media/formats/office/libreoffice.ts';
export { mediaSection } from './media/section.ts';
export { storeUpload } from './media/uploading.ts';
export { faultsOf, pagesOf } from './pages/faults.ts';
export { fetchFraming } from './pages/framing.ts';
export { correctPublications, digestsOf, documentOf } from './parts/document.ts';
export { changePart, hashOf, holdFiles, linkParts, storeParts } from './parts/parts.ts';
export { type Part, PartGone, PartReader } from './parts/reader.ts';
export { beginPreparation, endPreparation, removeUnusedParts } from './parts/removal.ts';
export { bytesHeldAlone, revisionFiles } from './parts/revision-files.ts';
export { playlistsSection } from './playlists/section.ts';
export { groupTags } from './tags/section.ts';
export { createTemplate } from './templates/routes.ts';

/** What screens can show: media, playlists and layouts, with their fonts, templates and tags. */
export const library: Module = {
  sections: [mediaSection, playlistsSection, layoutsSection, templatesSection, fontsSection, accountTagsSection],
  routes: [
    ...mediaRoutes,
    ...pageRoutes,
    ...contentRoutes,
    pasteRoute,
    ...houseStyleRoutes,
    ...templateRoutes,
    ...fontRoutes,
    ...accountTagRoutes,
    ...storageRoutes,
  ],
  start: mountResumableUploads,
  links: libraryLinks,
  subscribers: [
    ...pageSubscribers,
    markCampaignsOfReplacedMedia,
    settleProvisionalDrafts,
    ...CONVERTERS.map(resumeConversions),
  ],
  exporters: [exportFiles, (context) => [recordEntry('house_style', () => houseStyleOf(context))]],
  tasks: [checkPage, ...CONVERTERS.map(conversionTask), followUpTask],
  jobs: [stripStoredPictures, retryDamagedPictures, queueStoredVideos, sweepParts],
};

declare module '#server/kernel/events/event.ts' {
  interface Events {
    /** Their first file, or one that replaces it, can play. */
    'media.ready': object;
    /** Their conversion has failed or was cancelled. One that had a file still has it. */
    'media.failed': object;
    /** A web page has begun or ceased to refuse frames. */
    'media.pageChecked': object;
    /** Something that they use has changed, so they have changes to publish. */
    'channels.outdated': object;
    'campaigns.outdated': object;
    /** What they have published has been corrected in place. No draft went out with it. */
    'channels.corrected': object;
    'overlays.corrected': object;
    /** Some items have been frozen as this part, to be played over channels. */
    'overlays.frozen': { part: number };
  }
}
