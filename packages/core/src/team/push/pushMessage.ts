import { isAlertedBy, type Translated } from '@balcao/contracts';
import { featuresInUse } from '../../accounts/companies/index.ts';
import { gistOf, readMessage, type MessageChange } from '../../inbox/messages/index.ts';
import { viewTicket } from '../../inbox/tickets/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { pushAbout } from './pushAbout.ts';

const wordless: Translated = { pt: 'Nova mensagem', en: 'New message', es: 'Nuevo mensaje' };

export async function schedulePush({ message, ticket }: MessageChange): Promise<void> {
  const { companyId } = ticket;
  if ((await featuresInUse(companyId)).push)
    await scheduleJob({ companyId }, pushMessage, { messageId: message.id });
}

export const pushMessage = defineJob<{ messageId: number }>({
  kind: 'external',
  name: 'pushMessage',
  atOnce: 8,
  perCompany: 4,
  tries: 1,
  async run(_actor, { messageId }, signal) {
    const message = await readMessage(messageId);
    if (!message) return;
    const ticket = await viewTicket(message.ticketId);
    await pushAbout(
      ticket,
      (userId, language) => isAlertedBy(ticket, userId) && (gistOf(message) || wordless[language]),
      signal,
    );
  },
});
