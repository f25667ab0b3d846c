import type { TemplateChoice } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { findTemplate } from '../../channels/templates/index.ts';
import type { Customer } from '../../contacts/records/index.ts';
import {
  attachmentOf,
  captioned,
  fillVariables,
  neverBlank,
  sendMessage,
  templateMessage,
  type Outgoing,
  type Sender,
} from '../../inbox/messages/index.ts';
import type { Ticket } from '../../inbox/tickets/index.ts';
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { config, now } from '../../infra/runtime/index.ts';
import type { Campaign } from './Campaign.ts';
import type { SendingLimits } from './sendingLimits.ts';

export const campaignFillerOf =
  (
    customer: Customer,
    { variables: own, timeZone }: SendingLimits['rules'],
    protocol: string,
    sender: Sender = 'campaign',
  ) =>
  (text: string): string =>
    fillVariables(text, { customer, protocol, instant: now(), timeZone, own }, sender).trim();

/** A file list's message, and then each of its files under its name. */
export const piecesOfList = (fileListId?: number | null) =>
  query<{ text: string; fileId: number | null }>(sql`
    SELECT message AS text, NULL::bigint AS file_id, 0 AS place FROM file_lists WHERE id = ${fileListId}
    UNION ALL SELECT name, file_id, id FROM file_list_options WHERE file_list_id = ${fileListId} AND file_id IS NOT NULL
    ORDER BY place`);

/** The file list first, and then the text with the attachment. Nothing if a text is too long. */
export async function partsOf(
  { fileListId, fileId }: Partial<Pick<Campaign, 'fileListId' | 'fileId'>>,
  text: string,
  fill: (text: string) => string,
): Promise<Outgoing[]> {
  const parts: Outgoing[] = [];
  for (const piece of [...(fileListId ? await piecesOfList(fileListId) : []), { text, fileId }]) {
    const body = fill(piece.text);
    if (body.length > config().MAX_MESSAGE_LENGTH) return [];
    parts.push(...captioned(body, piece.fileId ? await StoredFile.findByPk(piece.fileId) : null));
  }
  return parts;
}

/** The message that opens an official campaign. Its attachment is the header, if the template has one. */
export async function templatePartOf(
  campaign: Campaign,
  choice: TemplateChoice,
  fill?: (text: string) => string,
): Promise<Outgoing> {
  const { connectionId, fileId, confirmation } = campaign;
  const template = await findTemplate(systemOf(campaign), connectionId, choice);
  // After a confirmation, the attachment has the message to go with.
  const file = fileId && (template.headerFile || !confirmation) ? await StoredFile.findByPk(fileId) : null;
  return templateMessage(
    template,
    choice,
    file ? [attachmentOf(file, template.headerFile === 'document')] : [],
    fill && neverBlank(fill, (await readSettings(systemOf(campaign))).botLanguage),
  );
}

export async function sendCampaignParts(
  actor: Actor,
  { id, name }: Campaign,
  ticket: Ticket,
  parts: Outgoing[],
) {
  const messageIds: number[] = [];
  for (const part of parts) {
    const details = { ...part.details, campaign: { id, name } };
    for (const message of await sendMessage(actor, ticket, 'campaign', { ...part, details }))
      messageIds.push(message.id);
  }
  return messageIds;
}

/** How many messages a recipient is sent at their turn. */
export const countParts = async ({
  confirmation,
  fileListId,
}: Partial<Pick<Campaign, 'confirmation' | 'fileListId'>>) =>
  confirmation ? 1 : (await piecesOfList(fileListId)).length + 1;
