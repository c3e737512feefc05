import { REPORT_KINDS } from '#contract/reports.ts';
import { idInPath } from '#contract/schemas/basics.ts';
import { figures, period, reportExport, reportPage, reportQuery, reportSummary } from '#contract/schemas/report.ts';
import { type Route, route } from '#server/kernel/gate/route.ts';
import { SHEET_TYPES, sendSheet } from '#server/kernel/sheets/downloads.ts';
import { workOf } from '#server/kernel/sheets/work.ts';
import { exportReport } from './exporting.ts';
import { pageOf, playsOfCampaign, summarise } from './reading.ts';

export const reportRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/reports/summary',
    summary: 'Plays and uptime of a period, in all and for each day, and how many devices are left out',
    access: 'view_reports',
    query: period,
    reply: reportSummary,
    handle: (context, { query }) => summarise(context, query),
  }),

  ...REPORT_KINDS.map((kind) =>
    route({
      method: 'GET',
      path: `/reports/${kind}`,
      summary: `A page of a period's figures by ${kind}`,
      access: 'view_reports',
      query: reportQuery,
      reply: reportPage,
      handle: (context, { query }) => pageOf(context, kind, query),
    }),
  ),

  route({
    method: 'GET',
    path: '/reports/campaigns/:id',
    summary: "All of one campaign's plays",
    access: 'view_reports',
    params: idInPath,
    reply: figures,
    handle: (context, { params }) => playsOfCampaign(context, params.id),
  }),

  route({
    method: 'GET',
    path: '/reports/export',
    summary: "All of a period's figures by media, layouts, campaigns, devices or days, as a spreadsheet",
    produces: SHEET_TYPES,
    access: 'view_reports',
    query: reportExport,
    async handle(context, call) {
      const work = workOf(context, { ...call, query: {} });
      return sendSheet(context, call.reply, await exportReport(context, call.query, work));
    },
  }),
];
