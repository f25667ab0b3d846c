import type { MessageDetails } from '@balcao/contracts';
import { z } from 'zod';
import type { MessageOrigin } from '../../../inbox/messages/index.ts';
import type { Cells, Row } from '../../moveIn/index.ts';
import { emailIn } from '../addresses.ts';
import type { Inbox } from '../inboxKinds.ts';
import { marksOf } from '../markdown.ts';

/** By `message_type`. */
export const TYPES = { incoming: 0, outgoing: 1, activity: 2, template: 3 };

export function originOf(row: Row, attributes: Cells): MessageOrigin {
  const [type, sender] = [row.count('message_type'), row.text('sender_type')];
  if (type === TYPES.incoming) return 'customer';
  if (row.part('additional_attributes').value('campaign_id')) return 'campaign';
  if (type === TYPES.template || attributes.value('automation_rule_id')) return 'bot';
  if (sender === 'User') return 'agent';
  // With no sender, one that the channel knows is the echo of what somebody wrote in its app.
  return !sender && row.text('source_id') ? 'phone' : 'bot';
}

/** A bot's choices and forms keep the customer's answers in the same message. */
function choicesAndAnswersIn(attributes: Cells): string[] {
  const wordsOf = (part: Cells) => part.text('title') || part.text('label') || part.text('value');
  const answers = [...attributes.parts('submitted_values').map(wordsOf), attributes.text('submitted_email')];
  return [
    ...attributes
      .parts('items')
      .map(wordsOf)
      .filter(Boolean)
      .map((choice) => `- ${choice}`),
    ...answers.filter(Boolean).map((answer) => `> ${answer}`),
  ];
}

const addressesIn = (holder: Cells, column: string) =>
  (z.array(z.string()).safeParse(holder.value(column)).data ?? []).flatMap((one) => emailIn(one) ?? []);

interface Content {
  body: string;
  details: MessageDetails;
}

function mailOf(text: string, mail: Cells): Content {
  // There, `quoted` is the text without the history under it.
  const words = mail.part('text_content').text('quoted').trim();
  const quoted = words && text.startsWith(words) ? text.slice(words.length).trim() : '';
  const [[from = ''], cc] = [addressesIn(mail, 'from'), addressesIn(mail, 'cc')];
  return {
    body: quoted ? words : text || mail.part('html_content').text('reply') || mail.text('subject'),
    details: { mail: { from, sender: 'unchecked', ...(quoted && { quoted }) }, ...(cc.length > 0 && { cc }) },
  };
}

export function contentOf(row: Row, attributes: Cells, origin: MessageOrigin, inbox?: Inbox): Content {
  const [text, mail] = [row.text('content').trim(), attributes.part('email')];
  if (origin === 'customer' && mail.has('from')) return mailOf(text, mail);
  // What a channel delivered is as it was typed, unless a bridge made Markdown of it.
  const isMarkdown = inbox?.isBridge || !['customer', 'phone'].includes(origin);
  const cc = addressesIn(attributes, 'cc_emails');
  return {
    body: [isMarkdown ? marksOf(text) : text, ...choicesAndAnswersIn(attributes)].filter(Boolean).join('\n'),
    details: cc.length > 0 ? { cc } : {},
  };
}
