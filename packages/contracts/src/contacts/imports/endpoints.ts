import { z } from 'zod';
import { byId, download, endpoint, queryFlag, queryIds } from '../../infra/endpoint/index.ts';
import { languages } from '../../infra/language/index.ts';
import { contactCriteria } from '../records/index.ts';
import { importChoices, importPreview } from './choices.ts';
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
      "Import a .csv, .xls, .xlsx, .ods or .vcf file or, with no body, the connected phone's address book. A long import answers while it is still running",
    method: 'POST',
    path: '/contacts/import',
    access: 'contacts.import',
    audit: 'change',
    upload: { field: 'file', most: 1, isSpreadsheet: true },
    body: importChoices,
    output: importReport,
  }),
  preview: endpoint({
    summary: 'See what a file would be read as. Nothing is stored',
    method: 'POST',
    path: '/imports/preview',
    access: 'contacts.import',
    rateLimit: 'export',
    upload: { field: 'file', most: 1, isSpreadsheet: true },
    body: importChoices,
    output: importPreview,
  }),
  undo: endpoint({
    summary: 'Take back what an import added and changed, as far as nobody has used or changed it since',
    method: 'POST',
    path: '/imports/{id}/undo',
    runsOutsideTransaction: true,
    access: 'contacts.import',
    audit: 'change',
    params: byId('import'),
    output: importReport,
  }),
  exportContacts: endpoint({
    summary: 'Download contacts as CSV: all, or those that match',
    path: '/contacts/export',
    ...csvDownload,
    access: 'contacts.export',
    query: csvDownload.query.extend({ ...contactCriteria.shape, ids: queryIds.optional() }),
  }),
  listRunning: endpoint({
    summary: "List one's own imports that are still running",
    path: '/imports',
    ...reading,
    query: z.object({ isRecent: queryFlag.default(false).describe('The last 20, running or not.') }),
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
    summary: 'Download all refused rows of an import as CSV, to be corrected and imported',
    path: '/imports/{id}/refusals',
    params: byId('import'),
    ...csvDownload,
  }),
};
