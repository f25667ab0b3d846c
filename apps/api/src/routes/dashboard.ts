import type { api } from '@balcao/contracts';
import {
  dashboardSheets,
  readDashboard,
  ticketsPerDay,
  ticketsPerUser,
  writeSheetsAsCsv,
  writeWorkbook,
} from '@balcao/core';
import { languageOf } from '../http/answerError.ts';
import type { Handlers } from '../http/handlers.ts';
import { sendCsv } from '../http/sendCsv.ts';

export const dashboard: Handlers<typeof api.dashboard> = {
  show: ({ actor, query }) => readDashboard(actor, query),
  ticketsUsers: ({ actor, query }) => ticketsPerUser(actor, query),
  ticketsDay: ({ actor, query }) => ticketsPerDay(actor, query),

  async export({ actor, query, request, response }) {
    const { format, language = languageOf(request) } = query;
    const { period, sheets } = await dashboardSheets(actor, query, language);
    const name = `dashboard_${period.from}_${period.to}`;
    if (format === 'csv') await sendCsv(response, name, writeSheetsAsCsv(sheets, language));
    else response.attachment(`${name}.xlsx`).send(writeWorkbook(sheets));
  },
};
