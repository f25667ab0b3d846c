import type { Language, OpenedPanel } from '@balcao/contracts';
import jwt from 'jsonwebtoken';
import { User } from '../../accounts/users/index.ts';
import { listVerifiedIdentities } from '../../contacts/identities/index.ts';
import { findContact } from '../../contacts/records/index.ts';
import { showTicket } from '../../inbox/tickets/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { Panel, secretOfPanel } from './panelService.ts';

const LIFE_SECONDS = 300;

/** Each panel's address, with a signed word on who is looking at which customer. */
export async function openPanels(
  actor: UserActor,
  ticketId: number,
  language: Language,
): Promise<OpenedPanel[]> {
  const { id, protocol, channel, contactId } = await showTicket(actor, { id: ticketId });
  const found = await Panel.findAll({ where: { companyId: actor.companyId }, order: ['id'] });
  if (found.length === 0) return [];

  const contact = await findContact(actor, contactId);
  const user = await User.findByPk(actor.userId, { rejectOnEmpty: true });
  const identities = await listVerifiedIdentities(contact.id);
  const context = {
    language,
    user: { id: user.id, name: user.name, email: user.email },
    ticket: { id, protocol, channel },
    contact: {
      id: contact.id,
      externalId: contact.externalId,
      name: contact.name,
      number: contact.number,
      email: contact.email,
      verified: identities.map(({ kind, value }) => ({ kind, value })),
    },
  };
  return found.map((panel) => {
    const url = new URL(panel.url);
    const token = jwt.sign(context, secretOfPanel(panel), { expiresIn: LIFE_SECONDS, audience: url.origin });
    url.searchParams.set('balcao_context', token);
    return { id: panel.id, name: panel.name, height: panel.height, url: url.href };
  });
}
