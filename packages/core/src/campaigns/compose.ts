import type { CampaignSettings, TemplateChoice } from '@balcao/contracts';
import { systemOf, type Actor } from '../access/index.ts';
import { query, sql } from '../database/index.ts';
import { StoredFile } from '../files/index.ts';
import { attachmentOf, captioned, fillVariables, sendMessage, type Outgoing } from '../messages/index.ts';
import { config, now } from '../runtime/index.ts';
import { findTemplate, templateMessage } from '../templates/index.ts';
import type { Ticket } from '../tickets/index.ts';
import type { Campaign } from './Campaign.ts';
import type { Shipping } from './Shipping.ts';

export type Recipient = Pick<Shipping, 'name' | 'number' | 'email'>;

/** Fills `{nome}`, the company's own variables and `{{ms}}` in one pass, so that no value is read as a variable. */
export function fillCampaignText(
  text: string,
  { name, number, email }: Recipient,
  { variables, timeZone }: Pick<CampaignSettings, 'variables'> & { timeZone: string },
  protocol = '',
): string {
  const values = new Map(variables.map(({ key, value }) => [key, value]));
  values.set('nome', name).set('numero', number).set('email', email);
  return text
    .replace(/\{\{\s*\w+\s*\}\}|\{([^{}]+)\}/g, (written, key?: string) =>
      key === undefined
        ? fillVariables(written, { name, protocol, instant: now(), timeZone })
        : (values.get(key) ?? written),
    )
    .trim();
}

/** The list's files first, each under its name, and then the text with the attachment. Nothing if a text is too long. */
export async function partsOf(
  { fileListId, fileId }: Partial<Pick<Campaign, 'fileListId' | 'fileId'>>,
  text: string,
  fill: (text: string) => string,
): Promise<Outgoing[]> {
  const options = fileListId
    ? await query<{ name: string; fileId: number | null }>(sql`
        SELECT name, file_id FROM file_list_options WHERE file_list_id = ${fileListId} AND file_id IS NOT NULL ORDER BY id`)
    : [];
  const parts: Outgoing[] = [];
  for (const piece of [...options, { name: text, fileId }]) {
    const body = fill(piece.name);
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
    fill,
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
    messageIds.push((await sendMessage(actor, ticket, 'campaign', { ...part, details })).id);
  }
  return messageIds;
}
