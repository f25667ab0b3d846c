import { z } from 'zod';
import { clearableInteger, clearableText, nullableIdOf } from '../../infra/endpoint/index.ts';
import { knownVariables } from '../../infra/variables/index.ts';
import { weekSchedule } from '../hours/index.ts';

export const botText = clearableText(4096).superRefine(knownVariables);

export const responderDraft = {
  promptId: nullableIdOf('prompt'),
  integrationId: nullableIdOf('queueIntegration'),
};
export const responderRecord = { promptId: z.int().nullable(), integrationId: z.int().nullable() };

/** What a queue says and does by itself. */
export const queueBot = {
  record: z.object({
    outOfHoursMessage: z.string(),
    schedules: weekSchedule,
    autoStart: z.boolean().describe('Its prompt or integration speaks first.'),
    sendsBillCopy: z.boolean().describe('It sends customers their open Asaas bill.'),
    ...responderRecord,
  }),
  draft: z
    .object({
      outOfHoursMessage: botText,
      schedules: weekSchedule,
      autoStart: z.boolean(),
      sendsBillCopy: z.boolean(),
      ...responderDraft,
    })
    .partial(),
};

export const assignments = ['off', 'inTurn', 'leastBusy'] as const;
export type Assignment = (typeof assignments)[number];

/** How a queue hands its waiting tickets to agents. */
export const queueAssignment = {
  record: z.object({
    assignment: z.enum(assignments),
    ticketsPerAgent: z.int().nullable().describe('An agent with this many open tickets is given no more.'),
    prefersLastAgent: z.boolean(),
  }),
  draft: z
    .object({
      assignment: z.enum(assignments),
      ticketsPerAgent: clearableInteger(1, 1000),
      prefersLastAgent: z.boolean(),
    })
    .partial(),
};
