/** What a report's rows can stand for. */
export const REPORT_KINDS = ['media', 'layouts', 'campaigns', 'devices', 'days'] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

export const REPORT_COLUMNS = ['name', 'plays', 'duration', 'uptime'] as const;
export type ReportColumn = (typeof REPORT_COLUMNS)[number];

/** Content has no uptime. */
export function columnsOf(kind: ReportKind): ReportColumn[] {
  return REPORT_COLUMNS.filter((column) => column !== 'uptime' || kind === 'devices' || kind === 'days');
}
