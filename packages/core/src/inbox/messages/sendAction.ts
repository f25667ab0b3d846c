import type { ParsedActionInput } from '@balcao/contracts';
import { isUser, type Actor, type UserActor } from '../../infra/access/index.ts';
import { findOwned, storableText } from '../../infra/database/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { config } from '../../infra/runtime/index.ts';
import type { Action, Ticket } from '../tickets/index.ts';
import { findVisibleFile } from './media.ts';
import { storedMenuOf, writeMenu } from './menus.ts';
import { replyInTicket } from './replyInTicket.ts';
import { sendMessage, variableFillerOf } from './sendMessage.ts';
import { attachmentOf, captioned } from './sendParts.ts';

type Draft = ParsedActionInput<'message.send'>;

export const sendAction: Action<'message.send'> = (actor, ticket, draft) =>
  isUser(actor) ? sendAsAgent(actor, ticket, draft) : sendAsSystem(actor, ticket, draft);

async function sendAsAgent(actor: UserActor, ticket: Ticket, { text, fileId, menu }: Draft): Promise<void> {
  const file =
    fileId && (await findOwned(StoredFile, { companyId: actor.companyId, id: fileId }, 'ERR_NO_FILE_FOUND'));
  await replyInTicket(
    actor,
    ticket.id,
    { body: storableText(writeMenu(text, menu)) },
    file ? [await findVisibleFile(actor, file.path)] : [],
  );
}

/** Nobody is there to correct a text that is blank or too long, so it is left out or cut. */
async function sendAsSystem(
  actor: Actor,
  ticket: Ticket,
  { text, fileId, menu, variables, sourceCount }: Draft,
): Promise<void> {
  if (ticket.barsBots) return;
  const written = writeMenu(text, menu);
  const fill = written.includes('{')
    ? await variableFillerOf(actor, ticket, 'bot', variables)
    : (same: string) => same;
  const body = storableText(fill(written).trim().slice(0, config().MAX_MESSAGE_LENGTH));
  const file = fileId
    ? await StoredFile.findOne({ where: { companyId: actor.companyId, id: fileId } })
    : null;
  const stored = !file && storedMenuOf(text, menu, fill);
  if (stored)
    return void (await sendMessage(actor, ticket, 'bot', {
      mediaType: 'chat',
      body,
      details: { menu: stored },
    }));
  // An audio takes no caption: the text beside it is what it says.
  const spoken = body && file?.mimeType.startsWith('audio/') && attachmentOf(file);
  const parts = spoken
    ? [{ ...spoken, body: '', details: { ...spoken.details, transcript: body } }]
    : captioned(body, file);
  for (const part of parts)
    await sendMessage(actor, ticket, 'bot', { ...part, details: { ...part.details, sourceCount } });
}
