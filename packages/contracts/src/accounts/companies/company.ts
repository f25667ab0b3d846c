import { z } from 'zod';
import type { PlanFlag } from '../../infra/access/index.ts';
import {
  byId,
  emailAddress,
  endpoint,
  formName,
  idOf,
  instant,
  longListQuery,
  resource,
  typedPhone,
} from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { weekSchedule } from '../hours/index.ts';
import { setting } from '../settings/index.ts';
import { password } from '../users/index.ts';
import { plan } from './plan.ts';
import { recurrences } from './recurrence.ts';

/** As the last checkout gave it. */
export const billingAddress = z.object({
  billingName: z.string(),
  addressZipCode: z.string(),
  addressStreet: z.string(),
  addressDistrict: z.string(),
  addressCity: z.string(),
  addressState: z.string(),
});

export const company = z
  .object({
    id: z.int(),
    name: z.string(),
    email: z.string(),
    phone: z.string(),
    status: z.boolean().describe('False while it is suspended.'),
    recurrence: z.enum(recurrences),
    dueDate: z.iso.date().nullable(),
    campaignsEnabled: z.boolean().describe('Opens campaigns, whatever the plan says.'),
    planId: z.int(),
    plan,
    schedules: weekSchedule,
    settings: z.array(setting),
    ...billingAddress.shape,
    createdAt: instant,
  })
  .meta({ id: 'Company' });
export type Company = z.output<typeof company>;

export const hasFeature = (
  of: { plan: Record<PlanFlag, boolean>; campaignsEnabled: boolean },
  flag: PlanFlag,
): boolean => of.plan[flag] || (flag === 'useCampaigns' && of.campaignsEnabled);

/** Of an instant, only the day as written counts. */
const dueDate = z
  .union([z.iso.date(), z.iso.datetime({ offset: true, local: true }), z.literal([null, ''])])
  .transform((written) => written?.slice(0, 10) || null)
  .refine((day) => day === null || /^2\d{3}/.test(day), because('format'));

export const companies = resource({
  name: 'company',
  path: '/companies',
  listKey: 'companies',
  isPlatformWide: true,
  read: 'platform.manage',
  manage: 'platform.manage',
  record: company,
  draft: z.object({
    name: formName,
    email: emailAddress,
    phone: z.union([typedPhone, z.string().trim().length(0)]).optional(),
    planId: idOf('plan'),
    status: z.boolean().optional(),
    dueDate: dueDate.optional(),
    recurrence: z.enum(recurrences).optional(),
    campaignsEnabled: z.boolean().optional(),
    password: z
      .union([password, z.literal('')])
      .optional()
      .describe(
        "The first admin's, read only when the company is created. Without one, they are e-mailed a code to choose it.",
      ),
  }),
});
export type CompanyDraft = z.output<typeof companies.draft>;

export const companyEndpoints = {
  ...companies.endpoints,
  show: endpoint({
    ...companies.endpoints.show,
    summary: 'Read your company or, as a super, any',
    access: 'directory.read',
  }),
  withPlan: endpoint({
    summary: 'Read your company with its plan',
    method: 'GET',
    path: '/companies/listPlan/{id}',
    access: 'directory.read',
    params: byId('company'),
    output: company,
  }),
  setHours: endpoint({
    summary: "Set your company's opening hours",
    method: 'PUT',
    path: '/companies/{id}/schedules',
    access: 'settings.manage',
    params: byId('company'),
    body: z.object({ schedules: weekSchedule }),
    output: company,
  }),
  listAll: endpoint({
    summary: 'List every company, in long pages',
    method: 'GET',
    path: '/companies/list',
    access: 'platform.manage',
    query: longListQuery,
    output: z.array(company),
  }),
  advanceDueDate: endpoint({
    summary: 'Move the due date on by one recurrence. With no due date, count from today',
    method: 'POST',
    path: '/companies/{id}/advance-due-date',
    access: 'platform.manage',
    params: byId('company'),
    output: company,
  }),
};
