interface Catalogue {
  alerts: typeof import('#locales/en/alerts.json');
  allergy_info: typeof import('#locales/en/allergy_info.json');
  analytics: typeof import('#locales/en/analytics.json');
  account: typeof import('#locales/en/account.json');
  approvals: typeof import('#locales/en/approvals.json');
  archive: typeof import('#locales/en/archive.json');
  audit: typeof import('#locales/en/audit.json');
  auth: typeof import('#locales/en/auth.json');
  bar: typeof import('#locales/en/bar.json');
  campaigns: typeof import('#locales/en/campaigns.json');
  canvas: typeof import('#locales/en/canvas.json');
  channels: typeof import('#locales/en/channels.json');
  commands: typeof import('#locales/en/commands.json');
  common: typeof import('#locales/en/common.json');
  content: typeof import('#locales/en/content.json');
  countdown: typeof import('#locales/en/countdown.json');
  customers: typeof import('#locales/en/customers.json');
  dashboard: typeof import('#locales/en/dashboard.json');
  defaults: typeof import('#locales/en/defaults.json');
  dependents: typeof import('#locales/en/dependents.json');
  device_fields: typeof import('#locales/en/device_fields.json');
  devices: typeof import('#locales/en/devices.json');
  domains: typeof import('#locales/en/domains.json');
  dynamic_data: typeof import('#locales/en/dynamic_data.json');
  editing: typeof import('#locales/en/editing.json');
  embed: typeof import('#locales/en/embed.json');
  errors: typeof import('#locales/en/errors.json');
  firewall: typeof import('#locales/en/firewall.json');
  fonts: typeof import('#locales/en/fonts.json');
  forms: typeof import('#locales/en/forms.json');
  guest: typeof import('#locales/en/guest.json');
  help: typeof import('#locales/en/help.json');
  hivestack: typeof import('#locales/en/hivestack.json');
  layouts: typeof import('#locales/en/layouts.json');
  licenses: typeof import('#locales/en/licenses.json');
  looks: typeof import('#locales/en/looks.json');
  mail: typeof import('#locales/en/mail.json');
  media: typeof import('#locales/en/media.json');
  menu: typeof import('#locales/en/menu.json');
  menu_screen: typeof import('#locales/en/menu_screen.json');
  people: typeof import('#locales/en/people.json');
  notices: typeof import('#locales/en/notices.json');
  player: typeof import('#locales/en/player.json');
  playlists: typeof import('#locales/en/playlists.json');
  profile: typeof import('#locales/en/profile.json');
  records: typeof import('#locales/en/records.json');
  review: typeof import('#locales/en/review.json');
  room_booking: typeof import('#locales/en/room_booking.json');
  rs232: typeof import('#locales/en/rs232.json');
  services: typeof import('#locales/en/services.json');
  sheets: typeof import('#locales/en/sheets.json');
  shell: typeof import('#locales/en/shell.json');
  sso: typeof import('#locales/en/sso.json');
  starters: typeof import('#locales/en/starters.json');
  storage: typeof import('#locales/en/storage.json');
  table: typeof import('#locales/en/table.json');
  tags: typeof import('#locales/en/tags.json');
  takeovers: typeof import('#locales/en/takeovers.json');
  templates: typeof import('#locales/en/templates.json');
  trash: typeof import('#locales/en/trash.json');
  uploads: typeof import('#locales/en/uploads.json');
  usage: typeof import('#locales/en/usage.json');
  validation: typeof import('#locales/en/validation.json');
  views: typeof import('#locales/en/views.json');
  weather: typeof import('#locales/en/weather.json');
  webhooks: typeof import('#locales/en/webhooks.json');
  whitelists: typeof import('#locales/en/whitelists.json');
}

type Singular<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Singular<Key> : `${Key}.${Paths<Tree[Key]>}`;
}[keyof Tree & string];

/** One file in each folder of `locales/`. */
export type Namespace = keyof Catalogue;

/** The namespace, then the path inside its file: `auth.login.error`. */
export type TextKey = Paths<Catalogue>;
export type TextValues = Record<string, string | number>;
export type Translate = (key: TextKey, values?: TextValues) => string;

/** The `code` of an error reply. Each has its text in `errors.json`. */
export type ErrorCode = Paths<Catalogue['errors']>;
