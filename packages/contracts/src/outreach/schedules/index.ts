import { z } from 'zod';
import { templateChoice } from '../../channels/templates/index.ts';
import { contact } from '../../contacts/records/index.ts';
import {
  byId,
  companyTime,
  endpoint,
  idOf,
  instant,
  listQuery,
  nullableIdOf,
  orJson,
  pageSize,
  queryFlag,
  resource,
  RESOURCE_PAGE_SIZE,
} from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';

export const holdReasons = ['restore', 'author'] as const;
export type HoldReason = (typeof holdReasons)[number];

const scheduleStatuses = ['PENDENTE', 'AGENDADA', 'ENVIADA', 'ERRO'] as const;
export type ScheduleStatus = (typeof scheduleStatuses)[number];

export const MOST_SCHEDULES_IN_A_PAGE = 500;

const guards = { access: 'schedules.manage', planFlag: 'useSchedules' } as const;

export const schedules = resource({
  name: 'schedule',
  path: '/schedules',
  listKey: 'schedules',
  read: guards.access,
  manage: guards.access,
  planFlag: guards.planFlag,
  record: z
    .object({
      id: z.int(),
      body: z.string(),
      template: templateChoice.nullable(),
      sendAt: instant,
      sentAt: instant.nullable().describe('When WhatsApp acknowledged it.'),
      status: z.enum(scheduleStatuses).describe('Waiting for its time, in line to leave, sent, or failed.'),
      failure: z.string().nullable().describe("With `ERRO`, the reason's error code."),
      heldFor: z
        .enum(holdReasons)
        .nullable()
        .describe('With `PENDENTE`: why it waits for an admin, whatever its time.'),
      cancelsOnReply: z.boolean(),
      contactId: z.int(),
      contact,
      userId: z.int().nullable(),
      user: z.object({ id: z.int(), name: z.string() }).nullable(),
      whatsappId: z.int().nullable(),
      companyId: z.int(),
      mediaPath: z.string().nullable().describe("The attachment's address."),
      mediaName: z.string().nullable(),
    })
    .meta({ id: 'Schedule' }),
  draft: z.object({
    body: z
      .string()
      .trim()
      .max(10_000)
      .refine((text) => text.length >= 5, because('shortMessage'))
      .meta({ examples: ['Sua revisão é amanhã'] })
      .nullish()
      .describe('Needed, unless there is a `template`.'),
    template: orJson(templateChoice).nullish().describe('Needs the `whatsappId` of an official connection.'),
    contactId: idOf('contact'),
    ticketId: idOf('ticket')
      .optional()
      .describe('By e-mail, it goes in the thread of this ticket, and otherwise begins one.'),
    sendAt: companyTime,
    cancelsOnReply: queryFlag
      .optional()
      .describe('It is not sent if the customer writes after it was last saved.'),
    whatsappId: nullableIdOf('whatsapp')
      .optional()
      .describe("With none, that of the contact's ongoing ticket, else the default."),
  }),
});
export type Schedule = z.output<typeof schedules.record>;
export type ScheduleDraft = z.output<typeof schedules.draft>;

const scheduleChanges = schedules.draft.partial().extend({ removeMedia: queryFlag.optional() });
export type ScheduleChanges = z.output<typeof scheduleChanges>;

const schedulesQuery = listQuery.extend({
  from: companyTime.optional(),
  until: companyTime.optional().describe('Not included.'),
  contactId: idOf('contact').optional(),
  pageSize: pageSize(RESOURCE_PAGE_SIZE, MOST_SCHEDULES_IN_A_PAGE),
});
export type SchedulesQuery = z.output<typeof schedulesQuery>;

const upload = { field: 'file', most: 1 };
const one = { ...guards, params: byId('schedule'), output: schedules.record };
const attachment = { path: '/schedules/{id}/media-upload', ...one } as const;

export const scheduleEndpoints = {
  ...schedules.endpoints,
  list: endpoint({
    ...schedules.endpoints.list,
    summary: 'List schedules, earliest first',
    query: schedulesQuery,
  }),
  // These two take the picture too, so that a schedule which is due never leaves half changed.
  create: endpoint({ ...schedules.endpoints.create, upload }),
  update: endpoint({ ...schedules.endpoints.update, body: scheduleChanges, upload }),
  attach: endpoint({ summary: 'Attach a PNG or JPEG to a schedule', method: 'POST', ...attachment, upload }),
  detach: endpoint({ summary: "Remove a schedule's picture", method: 'DELETE', ...attachment }),
  retry: endpoint({
    summary: 'Send a failed schedule now',
    method: 'POST',
    path: '/schedules/{id}/retry',
    ...one,
  }),
};
