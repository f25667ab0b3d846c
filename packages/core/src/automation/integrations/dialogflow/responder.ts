import { randomUUID } from 'node:crypto';
import type { SessionTest } from '@balcao/contracts';
import type { Actor } from '../../../infra/access/index.ts';
import { digest, unseal } from '../../../infra/secrets/index.ts';
import type { Responder } from '../../bots/index.ts';
import type { Integration } from '../Integration.ts';
import { integrationAsked, integrationService } from '../integrationService.ts';
import { notUnderstood } from '../wording.ts';
import { detectIntent } from './detectIntent.ts';
import { readKey } from './serviceAccount.ts';

const HELLO = { 'pt-BR': 'Olá', en: 'Hello', es: 'Hola' };

const keyTextOf = (integration?: Integration) =>
  integration?.sealedKey ? unseal(integration.sealedKey).toString() : '';

export const dialogflowResponder: Responder = {
  isRepeatable: false,
  async answer(question) {
    const { ticket, heard, session, signal } = question;
    const integration = await integrationAsked(question, 'dialogflow');
    const puzzled = [{ text: notUnderstood[question.language] }];
    const written = heard
      .map(({ text }) => text)
      .join(' ')
      .trim();
    if (heard.length > 0 && !written) return { replies: puzzled };

    // One session for each contact, and one for each chat in the simulator.
    const fresh = ticket ? digest('dialogflow session', String(ticket.contactId)).slice(0, 36) : randomUUID();
    const id = typeof session?.id === 'string' ? session.id : fresh;
    const { projectName, language } = integration;
    const agent = { key: readKey(keyTextOf(integration)), projectName, language };
    const { texts, hasEnded } = await detectIntent(agent, id, written, signal);

    const replies = texts.map((text) => ({ text }));
    if (hasEnded) return { replies, ending: { handOver: {} } };
    return { replies: replies.length === 0 && written ? puzzled : replies, session: { id } };
  },
};

export async function testDialogflow(actor: Actor, { id, jsonContent, ...agent }: SessionTest) {
  const stored = id ? await integrationService.find(actor, id) : undefined;
  const key = readKey(jsonContent || keyTextOf(stored));
  return { messages: (await detectIntent({ ...agent, key }, randomUUID(), HELLO[agent.language])).texts };
}
