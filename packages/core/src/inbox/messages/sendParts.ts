import { locationBody, type MediaType, type MessageDraft } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { findTemplate } from '../../channels/templates/index.ts';
import { readFieldKeys } from '../../contacts/fields/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import type { StoredFile } from '../../infra/files/index.ts';
import type { Ticket } from '../tickets/index.ts';
import type { MessageView } from './messageView.ts';
import type { Sender } from './outbox.ts';
import type { ClientMark } from './repeats.ts';
import { finalText, sendMessage, variableFillerOf, type Outgoing } from './sendMessage.ts';
import { inThread } from './sentTogether.ts';
import { templateMessage } from './templateMessage.ts';
import { assertKnownVariables, neverBlank } from './variables.ts';

type Draft = Pick<MessageDraft, 'body' | 'location' | 'asDocument' | 'template' | 'cc'> & {
  mark?: ClientMark;
  quotedId?: number;
};

/** What a phone shows in the chat itself. Anything else goes as a document. */
const SHOWN_IN_CHAT: [RegExp, MediaType][] = [
  [/^image\/(jpeg|png|webp)$/, 'image'],
  [/^video\/(mp4|3gpp)$/, 'video'],
  [/^audio\//, 'audio'],
];

/** Sends a message for each text, file and location of a draft. The first quotes, and the last has the `clientId`. */
export async function sendParts(
  actor: Actor,
  ticket: Ticket,
  origin: Sender,
  draft: Draft,
  files: StoredFile[],
): Promise<MessageView[]> {
  const parts = await partsOf(actor, ticket, origin, draft, files);
  // Refuses the empty draft, in the words for a missing text.
  if (parts.length === 0) await finalText(actor, ticket, '', origin);
  const cc = origin === 'agent' ? ticket.cc.filter((address) => draft.cc?.includes(address)) : [];
  const sent: MessageView[] = [];
  for (const part of parts) {
    const quotedId = part === parts[0] ? draft.quotedId : undefined;
    const mark = part === parts.at(-1) ? draft.mark : undefined;
    const details = ticket.thread ? inThread(cc, part, sent) : part.details;
    sent.push(...(await sendMessage(actor, ticket, origin, { ...part, ...mark, quotedId, details })));
  }
  return sent;
}

async function partsOf(
  actor: Actor,
  ticket: Ticket,
  origin: Sender,
  draft: Draft,
  files: StoredFile[],
): Promise<Outgoing[]> {
  const { location, asDocument, template: choice } = draft;
  if (choice) {
    const template = await findTemplate(actor, ticket.connectionId, choice);
    const attachments = files.map((file) => attachmentOf(file, template.headerFile === 'document'));
    if (origin === 'agent')
      assertKnownVariables('template', Object.values(choice.values), await readFieldKeys(actor));
    const { botLanguage } = await readSettings(actor);
    const fill = neverBlank(await variableFillerOf(actor, ticket, origin), botLanguage);
    return [templateMessage(template, choice, attachments, fill)];
  }
  const texts = [draft.body ?? []].flat();
  const parts: Outgoing[] = [];
  for (let index = 0; index < Math.max(files.length, texts.length); index++) {
    const file = files[index];
    const text = texts[index]?.trim();
    // Clients of this API send a file's name in place of a missing caption.
    const body = text && text !== file?.name ? await finalText(actor, ticket, text, origin) : '';
    // A mail has no voice notes.
    const isAsItIs = asDocument || Boolean(ticket.thread && file?.mimeType.startsWith('audio/'));
    parts.push(...captioned(body, file, isAsItIs));
  }
  if (location)
    parts.push({ mediaType: 'locationMessage', body: locationBody(location), details: { location } });
  return parts;
}

/** A text and a file as one message, or as two where the file takes no caption. */
export function captioned(body: string, file?: StoredFile | null, asDocument?: boolean): Outgoing[] {
  const text: Outgoing[] = body ? [{ mediaType: 'chat', body }] : [];
  if (!file) return text;
  const attachment = attachmentOf(file, asDocument);
  return attachment.mediaType === 'audio'
    ? [...text, { ...attachment, body: '' }]
    : [{ ...attachment, body }];
}

export function attachmentOf(
  { id, name, mimeType, size }: StoredFile,
  asDocument = false,
): Omit<Outgoing, 'body'> {
  const mediaType =
    (!asDocument && SHOWN_IN_CHAT.find(([pattern]) => pattern.test(mimeType))?.[1]) || 'application';
  return {
    mediaType,
    fileId: id,
    details: { media: { name, mimeType, size, ...(mediaType === 'audio' && { isVoiceNote: true }) } },
  };
}
