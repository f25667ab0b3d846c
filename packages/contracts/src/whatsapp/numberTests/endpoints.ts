import { z } from 'zod';
import { byId, endpoint } from '../../infra/endpoint/index.ts';
import { numberTest, stepAnswer } from './numberTest.ts';

const testCall = {
  path: '/whatsapp/{id}/test',
  access: 'connections.administer',
  params: byId('whatsapp'),
  output: numberTest,
} as const;

export const numberTestEndpoints = {
  show: endpoint({
    summary: "Read a number's latest test, and its report",
    method: 'GET',
    ...testCall,
    output: z.object({
      name: z.string().describe("The connection's."),
      test: numberTest.nullable(),
      report: z.string().describe('In English, with no personal data, for a bug report.'),
    }),
  }),
  start: endpoint({
    summary: 'Start testing a number with a second phone, unless a test is running',
    method: 'POST',
    runsOutsideTransaction: true,
    ...testCall,
  }),
  answer: endpoint({
    summary: "Say how a test's present step went, or skip it",
    method: 'PUT',
    audit: false,
    body: stepAnswer,
    ...testCall,
  }),
  stop: endpoint({ summary: "Stop a number's test", method: 'DELETE', ...testCall }),
};
