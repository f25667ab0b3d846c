import { z } from 'zod';
import { endpoint, formName, resource } from '../../infra/endpoint/index.ts';
import { filter, type FilterField, type FilterFields } from '../../infra/filters/index.ts';
import type { ContactField } from '../fields/index.ts';
import { originKinds } from '../records/index.ts';
import { areaCodes } from './areaCodes.ts';

export { areaCodes, areaCodesByState } from './areaCodes.ts';

/** What contacts can be filtered by, beside the company's own fields. */
export const builtInContactFields = {
  name: { type: 'text' },
  number: { type: 'text' },
  areaCode: { type: 'choice', choices: areaCodes, mayBeEmpty: true },
  email: { type: 'text' },
  tag: { type: 'reference', kind: 'tag' },
  owner: { type: 'reference', kind: 'user' },
  store: { type: 'reference', kind: 'store' },
  origin: { type: 'choice', choices: originKinds, mayBeEmpty: true },
  originName: { type: 'text' },
  createdAt: { type: 'date' },
  wroteAt: { type: 'date', mayBeEmpty: true },
  consent: { type: 'flag' },
  optedOut: { type: 'flag' },
  gotCampaign: { type: 'reference', kind: 'campaign' },
  answeredCampaign: { type: 'reference', kind: 'campaign' },
  dealStage: { type: 'reference', kind: 'stage' },
  boughtAt: { type: 'date', mayBeEmpty: true },
  unpaidCharge: { type: 'flag' },
} as const satisfies FilterFields;
export type BuiltInContactField = keyof typeof builtInContactFields;

function filterFieldOf({ type, choices }: ContactField): FilterField {
  if (type === 'choice') return { type, choices, mayBeEmpty: true };
  if (type === 'date') return { type: 'day', mayBeEmpty: true };
  return { type: type === 'flag' ? type : type === 'number' || type === 'money' ? 'number' : 'text' };
}

export const contactFilterFields = (own: ContactField[]): FilterFields => ({
  ...builtInContactFields,
  ...Object.fromEntries(own.map((field) => [field.key, filterFieldOf(field)])),
});

export const segments = resource({
  name: 'segment',
  path: '/segments',
  listKey: null,
  read: 'contacts.read',
  manage: 'segments.manage',
  record: z.object({ id: z.int(), name: z.string(), filter }).meta({ id: 'Segment' }),
  draft: z.object({
    name: formName,
    filter: filter.describe(
      `Conditions on a field's key, or on ${Object.keys(builtInContactFields).join(', ')}.`,
    ),
  }),
});
export type Segment = z.output<typeof segments.record>;

export const segmentEndpoints = {
  ...segments.endpoints,
  show: endpoint({
    ...segments.endpoints.show,
    summary: 'Read one segment, and count who is in it now',
    output: segments.record.extend({ count: z.int() }),
  }),
};
