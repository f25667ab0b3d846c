import type { api } from '@balcao/contracts';
import {
  dashboardSheets,
  exportConversations,
  listConversations,
  readBreakdown,
  readDashboard,
  ticketsPerDay,
  ticketsPerUser,
  writeSheetsAsCsv,
  writeWorkbook,
} from '@balcao/core';
import { sendCsv } from '../../http/sendCsv.ts';
import type { Handlers } from '../../invoke/handlers.ts';

export const dashboard: Handlers<typeof api.dashboard> = {
  show: ({ actor, query }) => readDashboard(actor, query),
  ticketsUsers: ({ actor, query }) => ticketsPerUser(actor, query),
  ticketsDay: ({ actor, query }) => ticketsPerDay(actor, query),

  breakdown: ({ actor, query }) => readBreakdown(actor, query),
  conversations: ({ actor, query }) => listConversations(actor, query),

  async exportConversations({ actor, query, language, response }) {
    const { period, text } = await exportConversations(actor, query, query.language ?? language);
    await sendCsv(response, `tickets_${period.from}_${period.to}`, text);
  },

  async export({ actor, query, language: preferred, response }) {
    const { format, language = preferred } = query;
    const { period, sheets } = await dashboardSheets(actor, query, language);
    const name = `dashboard_${period.from}_${period.to}`;
    if (format === 'csv') await sendCsv(response, name, writeSheetsAsCsv(sheets, language));
    else response.attachment(`${name}.xlsx`).send(writeWorkbook(sheets));
  },
};
