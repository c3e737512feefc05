import { HOUR, MINUTE } from './constants.ts';

/** Every limit on size and nesting. `docs/api.md` lists them for users. */
export const LIMITS = {
  textLength: 128,
  emailLength: 254,
  urlLength: 2000,
  bodyBytes: 1024 * 1024,
  bodyNesting: 16,
  socketMessageBytes: 16 * 1024,
  pageSize: { default: 200, max: 1000 },
  codesPerRequest: 1000,
  filterLength: 4000,
  filterNesting: 10,
  filterConditions: 100,
  addressLength: 300,
  notesLength: 5000,
  tagsPerItem: 100,
  tagsPerAccount: 5000,
  /** Of each kind: media tag rules, timers and reboots. */
  rulesPerDevice: 50,
  foldersPerSection: 5000,
  folderDepth: 20,
  listsPerSection: 200,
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
  screenshotBytes: 2 * 1024 * 1024,
  /** In pixels. A larger screenshot is scaled down. */
  screenshotSide: 1920,
  logBytes: 256 * 1024,
  commandsPerSync: 20,
  imagePixels: 120_000_000,
  /** In pixels. Screens get a larger image scaled down. */
  imageSide: 4096,
  mediaBytes: 2 * 1024 ** 3,
  pdfPages: 200,
  itemsPerPlaylist: 500,
  playlistDepth: 5,
  zonesPerLayout: 50,
  templatesPerAccount: 200,
  fontsPerAccount: 200,
  fontBytes: 25 * 1024 * 1024,
  layoutSide: 16_384,
  zoneTextLength: 5000,
  qrLength: 500,
  /** Of each kind: schedules and overrides. */
  rulesPerChannel: 200,
  recurrenceCount: 999,
  occurrences: 9999,
  timelineDays: 400,
  playsPerRequest: 1000,
  reportDays: 366,
  /** These three are for any address that a user gives the server to fetch. */
  fetchBytes: 5 * 1024 * 1024,
  fetchSeconds: 20,
  fetchRedirects: 5,
  servicesPerAccount: 200,
  secretLength: 4000,
  /** A SAML response in base64, or pasted metadata. */
  samlBytes: 256 * 1024,
  samlMetadataBytes: 1024 * 1024,
  /** A name, an id or a secret that an identity provider chooses. */
  directoryTextLength: 512,
  directoryGroups: 5000,
  scimOperations: 1000,
  mappingRules: 100,
  signOnDomains: 50,
  /** Processes that read sheets and PDFs. */
  workersAtOnce: 2,
  /** In a row, before the user is locked. */
  wrongPasswords: 10,
  /** For a mailed code or a reset link. */
  triesPerCode: 5,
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
  invitationsPerAccount: { max: 500, window: HOUR },
  mintsPerToken: { max: 6000, window: MINUTE },
  uploadsPerScreen: { max: 120, window: 15 * MINUTE },
  playsPerScreen: { max: 200_000, window: HOUR },
  pluginCallsPerScreen: { max: 6000, window: HOUR },
  /** Those that a user asks for, beside the regular ones. */
  fetchesPerAccount: { max: 600, window: HOUR },
  formPagesPerClient: { max: 2000, window: HOUR },
  /** For each form. A venue's guests may share one address. */
  formAnswersPerClient: { max: 60, window: HOUR },
  phoneAnswersPerForm: { max: 2000, window: HOUR },
  adsPerScreen: { max: 1800, window: HOUR },
  pairingCodesPerClient: { max: 1000, window: HOUR },
} as const;
export type RateName = keyof typeof RATES;
