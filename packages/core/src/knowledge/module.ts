import { contactExporting } from '../inbox/privacy/index.ts';
import { ticketsMerging } from '../inbox/tickets/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { catchUpEmbeddings, embedPassages } from './embeddings/index.ts';
import { readSite, readSource, refreshSites, Source, staleSite } from './sources/index.ts';
import { exportUnanswered, moveUnanswered, pruneUnanswered } from './unanswered/index.ts';

export const knowledge: Module = {
  models: [Source],
  jobs: [catchUpEmbeddings, embedPassages, pruneUnanswered, readSite, readSource, refreshSites],
  extensions: [
    contactExporting.add(exportUnanswered),
    staleSite.register,
    ticketsMerging.add(moveUnanswered),
  ],
};
