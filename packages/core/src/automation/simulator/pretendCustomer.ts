import type { AutomaticAction } from '@balcao/contracts';
import { readFields, withValues } from '../../contacts/fields/index.ts';
import { Contact, readGivenValues } from '../../contacts/records/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { sql, type Sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';

/** A made-up number that no WhatsApp account has. */
const NUMBER = '5500000000000';

/** What a flow has learnt of the simulator's customer, who is never stored. */
export type PretendCustomer = Pick<Contact, 'name' | 'email' | 'fields' | 'tagIds' | 'ownerId'>;

export const newCustomer = (): PretendCustomer => ({
  name: '',
  email: '',
  fields: {},
  tagIds: [],
  ownerId: null,
});

export const contactOf = ({ companyId }: Actor, customer: PretendCustomer): Contact =>
  Contact.build({ companyId, number: NUMBER, ...customer });

/** Selects a row like those of `contacts`. */
export function contactRowOf({ companyId }: Actor, { tagIds, ownerId, ...same }: PretendCustomer): Sql {
  const row = {
    ...same,
    id: 0,
    company_id: companyId,
    number: NUMBER,
    tag_ids: tagIds,
    owner_id: ownerId,
    created_at: now(),
  };
  return sql`SELECT * FROM jsonb_populate_record(NULL::contacts, ${JSON.stringify(row)})`;
}

export async function setField(
  actor: Actor,
  customer: PretendCustomer,
  key: string,
  value: string | number | boolean,
): Promise<void> {
  if (key === 'name' || key === 'email') customer[key] = String(value);
  else
    customer.fields = withValues(customer.fields, readGivenValues(await readFields(actor), { [key]: value }));
}

/** So that a later condition sees what an action would have changed. */
export async function applyAction(
  actor: Actor,
  customer: PretendCustomer,
  { action, input }: AutomaticAction,
): Promise<void> {
  if (action === 'contact.setField') await setField(actor, customer, input.key, input.value);
  if (action === 'contact.setOwner') customer.ownerId = input.ownerId;
  if (action === 'contact.tag') customer.tagIds.push(input.tagId);
  if (action === 'contact.untag') customer.tagIds = customer.tagIds.filter((id) => id !== input.tagId);
}
