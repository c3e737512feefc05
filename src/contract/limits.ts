import { HOUR, MEGABYTE, MINUTE } from './constants.ts';

// Every limit on size, nesting and rate. `docs/limits.md` lists them for users.

export const LIMITS = {
  externalIdLength: 255,
  idempotencyKeyLength: 255,
  textLength: 128,
  emailLength: 254,
  urlLength: 2000,
  bodyBytes: MEGABYTE,
  /** With the address. A character of a filter takes up to 9 bytes there. */
  headerBytes: 64 * 1024,
  bodyNesting: 16,
  /** Of large JSON bodies, lists and services' answers, for one account in one process. More is slowed down. */
  bytesPerSecond: 10 * MEGABYTE,
  objectsPerBody: 50_000,
  fieldsPerObject: 1000,
  /** Past this, the answer to an operation with an `Idempotency-Key` lists no more `resources`. */
  storedAnswerBytes: 2 * MEGABYTE,
  socketMessageBytes: 16 * 1024,
  /** Past either, a socket is closed: what it has left unread, and its own messages that wait. */
  socketUnreadBytes: MEGABYTE,
  socketMessagesWaiting: 100,
  pageSize: { default: 200, max: 1000 },
  /** As many ids as fit in a body. */
  pinnedItems: 100_000,
  codesPerRequest: 1000,
  filterLength: 4000,
  filterNesting: 10,
  filterConditions: 100,
  addressLength: 300,
  notesLength: 5000,
  deviceFields: 20,
  deviceFieldKeyLength: 40,
  deviceFieldValueLength: 300,
  tagsPerItem: 100,
  tagsPerAccount: 5000,
  /** Of each kind: media tag rules, timers and reboots. */
  rulesPerDevice: 50,
  foldersPerSection: 5000,
  folderDepth: 20,
  listsPerSection: 200,
  /** Of media, playlists, layouts and channels each. Both count the trash too. */
  itemsPerSection: 50_000,
  itemsPerPlugin: 2000,
  tokensPerAccount: 100,
  alertsPerAccount: 100,
  usersPerAlert: 100,
  devicesPerAlert: 5000,
  notificationsPerUser: 100,
  /** Of the global search. */
  resultsPerSection: 20,
  accountDepth: 10,
  licensesAtOnce: 100_000,
  uploadLimitMegabytes: 10_000_000,
  brandImageBytes: 300 * 1024,
  originsPerAccount: 100,
  /** Links or articles on one card of the dashboard. */
  entriesPerCard: 20,
  summaryLength: 1000,
  screenshotBytes: 2 * MEGABYTE,
  /** In pixels. A larger screenshot is scaled down. */
  screenshotSide: 1920,
  logBytes: 256 * 1024,
  commandsPerSync: 20,
  /** These two are for the gallery's fresh pictures: in one call, and between two of one screen. */
  picturesAtOnce: 60,
  picturePauseSeconds: 20,
  /** Along each side of the area that a map asks for. */
  mapCells: 48,
  imagePixels: 120_000_000,
  /** In pixels. Screens get a larger image scaled down. */
  imageSide: 4096,
  mediaBytes: 2 * 1024 ** 3,
  /** Of an office file too. */
  pdfPages: 200,
  officeBytes: 300 * MEGABYTE,
  officeUnpackedBytes: 500 * MEGABYTE,
  itemsPerPlaylist: 500,
  /** Playlists and layouts may hold each other. Each kind counts its own levels. */
  playlistDepth: 5,
  layoutDepth: 3,
  zonesPerLayout: 50,
  templatesPerAccount: 200,
  fontsPerAccount: 200,
  fontBytes: 25 * MEGABYTE,
  layoutSide: 16_384,
  zoneTextLength: 5000,
  qrLength: 500,
  /** Of each kind: schedules and overrides. */
  rulesPerChannel: 200,
  recurrenceCount: 999,
  occurrences: 9999,
  approvalNoteLength: 1000,
  publishedCampaigns: 100,
  takeoverTextLength: 500,
  takeoverDays: 30,
  /** These three are for one account. Of those that have ended, the latest are kept. */
  runningTakeovers: 100,
  endedTakeovers: 100,
  takeoverMessages: 100,
  timelineDays: 400,
  timelineSeconds: 20,
  playsPerRequest: 1000,
  reportDays: 366,
  /** These three are for any address that a user gives the server to fetch. */
  fetchBytes: 5 * MEGABYTE,
  fetchSeconds: 20,
  fetchRedirects: 5,
  /** How long a call waits to hear whether a web page refuses frames. */
  pageCheckSeconds: 3,
  /** For one publish. */
  pageChecksAtOnce: 500,
  embedCodeLength: 8192,
  sitesPerList: 30,
  servicesPerAccount: 200,
  webhooksPerAccount: 10,
  /** These four are for one webhook. */
  webhookSeconds: 15,
  webhookRequestsAtOnce: 8,
  webhookRequestsPerSecond: 200,
  webhookAnswerBytes: 1024,
  secretLength: 4000,
  /** A SAML response in base64, or pasted metadata. */
  samlBytes: 256 * 1024,
  samlMetadataBytes: MEGABYTE,
  /** A name, an id or a secret that an identity provider chooses. */
  directoryTextLength: 512,
  directoryGroups: 5000,
  scimOperations: 1000,
  mappingRules: 100,
  signOnDomains: 50,
  /** In a row, before the user is locked. */
  wrongPasswords: 10,
  /** For a mailed code or a reset link. */
  triesPerCode: 5,
} as const;

export const VIDEO_LIMITS = {
  /** These two are of a video that is converted. */
  side: 8192,
  hours: 4,
  /** For reading its headers. */
  probeSeconds: 20,
  probeMegabytes: 1024,
  /** For ffmpeg, which gets `baseSeconds` and so many more for each second of video, up to `mostSeconds`. */
  megabytes: 4096,
  baseSeconds: 300,
  secondsPerSecond: 30,
  mostSeconds: 6 * 3600,
} as const;

/** Of uploads in pieces. */
export const UPLOAD_LIMITS = {
  /** The last piece may be smaller. */
  pieceBytes: { min: MEGABYTE / 4, max: 8 * MEGABYTE },
  unfinishedPerAccount: 20,
  /** After its last piece, an upload is kept for so long, */
  keptFor: 24 * HOUR,
  /** or only for so long if a new one needs its place. */
  idleAfter: 10 * MINUTE,
} as const;

export const SHEET_LIMITS = {
  bytes: 64 * MEGABYTE,
  /** An .xlsx file is a zip archive. */
  unpackedBytes: 256 * MEGABYTE,
  rows: 200_000,
  /** How far down a sheet its headings are looked for. */
  headingRows: 100,
  workerSeconds: 180,
  downloadMinutes: 5,
} as const;

/** Of the processes that read and draw what users bring. */
export const WORKER_LIMITS = {
  megabytes: 2048,
  /** For an SVG, a logo, a screenshot or a SAML message. */
  seconds: 20,
  feedSeconds: 60,
  /** These three are for one account in one lane: what runs at once on a large machine, and what may wait. */
  perAccount: 4,
  waiting: 1000,
  waitingBytes: 64 * MEGABYTE,
} as const;

/** What the process that converts one file may take. */
export const CONVERSION_LIMITS = {
  picture: { seconds: 120, megabytes: 2048 },
  pdf: { seconds: 300, megabytes: 2048 },
  office: { seconds: 300, megabytes: 2048 },
} as const;

export const TABLE_LIMITS = { columns: 50, rows: 2000, cellLength: 1000, bytes: 900_000, markupNesting: 200 } as const;

export const MENU_LIMITS = { dishes: 300, descriptionLength: 300, noticeLength: 300 } as const;

export const MENU_ZONE_LIMITS = {
  sections: 30,
  /** In all of its sections. Of a table, the first so many are shown. */
  items: 200,
  prices: 4,
  /** Of a price's heading too. */
  priceLength: 30,
  descriptionLength: 300,
  columns: 8,
} as const;

export const ROOM_LIMITS = {
  /** A room's own meetings that are still to come. */
  meetings: 500,
  meetingDays: 31,
  /** How far from now a sign may book or extend. */
  signHours: 2,
} as const;

export const CALENDAR_LIMITS = {
  daysAhead: 35,
  meetings: 2000,
  /** Dates that the recurrence rules of one calendar may try. */
  steps: 100_000,
  /** For one series, and for all of them. */
  seriesSeconds: 2,
  seconds: 20,
} as const;

export const FORM_LIMITS = {
  questions: 20,
  options: 12,
  labelLength: 300,
  introLength: 500,
  textLength: 200,
  longTextLength: 1000,
  /** Once a form holds so many answers, it takes no more from phones. */
  answers: 50_000,
  /** Nor once its answers take so much, whatever the account's quota. */
  answerBytes: 50 * MEGABYTE,
  answersPerPage: 25,
} as const;

export const SERIAL_LIMITS = {
  commands: 50,
  /** Of a command, and of the part of a reply that is kept. */
  bytes: 256,
  /** What a command is typed as. */
  dataLength: 1300,
  baudRate: { min: 50, max: 4_000_000 },
  /** In milliseconds. */
  replyWait: 5000,
} as const;

export const AD_LIMITS = {
  units: 5000,
  vastBytes: 256 * 1024,
  vastTags: 5000,
  wrappers: 5,
  /** Of each kind, in one VAST document. */
  trackers: 30,
  addressLength: 8000,
  seconds: { min: 1, max: 300 },
  creativeBytes: 50 * MEGABYTE,
  creativePixels: 4096 * 4096,
  creativeBytesPerAccount: 2 * 1024 ** 3,
  /** In seconds. */
  gap: 3600,
} as const;

/** How often something may happen: `max` times in `window` milliseconds. */
export const RATES = {
  failedSignInsPerClient: { max: 100, window: 15 * MINUTE },
  signOnsPerClient: { max: 2000, window: 15 * MINUTE },
  wrongCodesPerUser: { max: 10, window: HOUR },
  mailsPerAddress: { max: 5, window: 15 * MINUTE },
  mailsPerClient: { max: 50, window: HOUR },
  registrationsPerClient: { max: 30, window: HOUR },
  unknownCodesPerAccount: { max: 200, window: HOUR },
  geocodingPerAccount: { max: 300, window: HOUR },
  domainRequestsPerAccount: { max: 10, window: HOUR },
  invitationsPerAccount: { max: 500, window: HOUR },
  /** Past this, the bell alone tells of requests for approval and their answers. */
  approvalMailsPerUser: { max: 10, window: HOUR },
  newCustomersPerAccount: { max: 1000, window: HOUR },
  idempotencyKeysPerAccount: { max: 100_000, window: HOUR },
  /** Of one account, by its own users or by one reseller. */
  exportsPerAccount: { max: 10, window: HOUR },
  mintsPerToken: { max: 6000, window: MINUTE },
  uploadsPerScreen: { max: 120, window: 15 * MINUTE },
  picturesPerAccount: { max: 600, window: MINUTE },
  playsPerScreen: { max: 200_000, window: HOUR },
  pluginCallsPerScreen: { max: 6000, window: HOUR },
  /** Those that a user asks for, beside the regular ones. */
  fetchesPerAccount: { max: 600, window: HOUR },
  pageChecksPerAccount: { max: 2000, window: HOUR },
  formPagesPerClient: { max: 2000, window: HOUR },
  /** For each form. A venue's guests may share one address. */
  formAnswersPerClient: { max: 60, window: HOUR },
  phoneAnswersPerForm: { max: 2000, window: HOUR },
  adsPerScreen: { max: 1800, window: HOUR },
  pairingCodesPerClient: { max: 1000, window: HOUR },
} as const;
export type RateName = keyof typeof RATES;
