import type { TestStep } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import {
  amend,
  attachmentOf,
  sendMessage,
  sendReadReceipts,
  type Outgoing,
} from '../../inbox/messages/index.ts';
import { lockTicket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { forChange } from '../../infra/database/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import type { NumberTestRun } from './NumberTestRun.ts';
import { sampleTexts } from './samples.ts';
import type { Evidence } from './stepRules.ts';

/** Does our part of a step, the way that an agent's click would. Gives the id of the message, if it sent one. */
export async function beginStep(
  test: NumberTestRun,
  step: TestStep,
  { reply }: Evidence,
): Promise<number | undefined> {
  const actor = systemOf(test);
  const ticket = await lockTicket(actor, Number(test.ticketId));
  const { botLanguage } = await readSettings(actor);

  async function send(outgoing: Outgoing): Promise<number | undefined> {
    const details = { ...outgoing.details, isTest: true };
    return (await sendMessage(actor, ticket, 'agent', { ...outgoing, details })).at(-1)?.id;
  }

  async function sendFile(id: number | null): Promise<number | undefined> {
    const file = await StoredFile.findByPk(Number(id), { rejectOnEmpty: true });
    return send({ ...attachmentOf(file), body: '' });
  }

  if (step === 'textOut') return send({ mediaType: 'chat', body: sampleTexts.sent[botLanguage] });
  if (step === 'pictureOut') return sendFile(test.pictureId);
  if (step === 'voiceOut') return sendFile(test.voiceNoteId);
  if (step === 'readOut') await sendReadReceipts(ticket);
  if (step === 'editOut' && reply)
    await amend(await reply.reload(forChange), ticket, {
      kind: 'edit',
      body: sampleTexts.edited[botLanguage],
    });
  return undefined;
}
