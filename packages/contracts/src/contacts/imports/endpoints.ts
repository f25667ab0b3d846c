import { z } from 'zod';
import { byId, download, endpoint } from '../../infra/endpoint/index.ts';
import { languages } from '../../infra/language/index.ts';
import { importProgress, importReport } from './importReport.ts';

const reading = { method: 'GET', access: 'contacts.import' } as const;

const csvDownload = {
  ...reading,
  orCookie: true,
  query: z.object({
    language: z.enum(languages).optional().describe('Of the headers and the separator, for a plain link.'),
  }),
  rateLimit: 'export',
  output: download,
} as const;

export const spreadsheetEndpoints = {
  importContacts: endpoint({
    summary:
      "Import a .csv, .xls or .xlsx file or, with no body, the connected phone's address book. A long import answers while it is still running",
    method: 'POST',
    path: '/contacts/import',
    access: 'contacts.import',
    audit: 'change',
    upload: { field: 'file', most: 1, isSpreadsheet: true },
    output: importReport,
  }),
  exportContacts: endpoint({
    summary: 'Download every contact as CSV',
    path: '/contacts/export',
    ...csvDownload,
    access: 'contacts.export',
  }),
  listRunning: endpoint({
    summary: "List one's own imports that are still running",
    path: '/imports',
    ...reading,
    output: z.array(importProgress),
  }),
  showImport: endpoint({
    summary: "Read an import's progress or report",
    path: '/imports/{id}',
    ...reading,
    params: byId('import'),
    output: importReport,
  }),
  exportRefusals: endpoint({
    summary: 'Download all refused rows of an import as CSV',
    path: '/imports/{id}/refusals',
    params: byId('import'),
    ...csvDownload,
  }),
};
