import { idOf } from '@balcao/contracts';
import { z } from 'zod';

export const ticketId = idOf('ticket').describe('From find_tickets or who_is_waiting.');
export const contactId = idOf('contact').describe('From find_contacts, or from a ticket.');
export const userId = idOf('user').describe('From describe_company.');
export const queueId = idOf('queue').describe('From describe_company.');

export const search = z.string().max(200).optional();

export const localTime = z.string().describe("Such as 2030-05-17T09:00, in the company's time zone.");

export const reais = z.number().describe('In reais.');

export const period = {
  from: z.iso
    .date()
    .optional()
    .describe('The first day. By default, the first of this month. describe_company gives today.'),
  to: z.iso.date().optional().describe('The last day, included. By default, today.'),
};

export const periodQuery = ({ from, to }: { from?: string; to?: string }) => ({
  date_from: from,
  date_to: to,
});
