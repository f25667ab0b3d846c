import type { Module } from '../infra/modules/index.ts';
import { Charge, Invoice, issueInvoices, verifyCharge } from './billing/index.ts';
import { companyPurge } from './platform/index.ts';

export const hosting: Module = {
  models: [Charge, Invoice],
  jobs: [companyPurge, issueInvoices, verifyCharge],
};
