import type { Actor } from '../../infra/access/index.ts';
import { findOwned, forChange } from '../../infra/database/index.ts';
import { Contact } from './Contact.ts';

export const findContact = ({ companyId }: Actor, id: number): Promise<Contact> =>
  findOwned(Contact, { companyId, id }, 'ERR_NO_CONTACT_FOUND');

export const lockContact = ({ companyId }: Actor, id: number): Promise<Contact> =>
  findOwned(Contact, { companyId, id }, 'ERR_NO_CONTACT_FOUND', forChange);
