import type { proto } from '@whiskeysockets/baileys';
import type { Content } from '../content.ts';
import { compose } from '../phones/compose.ts';
import { knownForm, resolve } from '../phones/directory.ts';
import { advanceStatus, encode, findMessage, storeMessage, type Parties } from '../phones/history.ts';
import { isOnWhatsApp } from '../phones/isOnWhatsApp.ts';
import type { StoredMessage } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { newId } from '../wire/stanza.ts';
import { accountOf, asWamid, changeCustomerStatus, customerStatusOf, userIdOf } from './accounts.ts';
import { uploaded } from './files.ts';
import { BAD_REQUEST, GraphError } from '../../meta/GraphError.ts';
import type { MessageCall } from './messageCall.ts';
import { relayStatus } from './relay.ts';
import { render } from './templates.ts';

const DAY = 86_400_000;
const PACE = { every: 6000, burst: 45 };

type Shown = Content & Pick<StoredMessage, 'buttons'> & { category?: string };

/** Accepts a message or refuses it at once. What only the delivery can find out comes later, as a status. */
export async function sendToCustomer(world: World, company: string, call: MessageCall) {
  const customer = knownForm(
    world,
    call.to?.replace('+', '') ?? resolve(world, `${call.recipient?.slice(3)}@lid`).number,
  );
  const parties = { customer, company };
  const faults = { ...world.faults.get(company), ...world.faults.get(customer) };
  const refusal = faults.graphError ?? (faults.refuseWith && BAD_REQUEST);
  if (refusal) throw new GraphError(refusal);
  // The list is compared with the digits as they were sent, whichever form the account has.
  if (faults.testList?.every((listed) => listed !== call.to?.replace('+', '')))
    throw new GraphError(131030, 'Recipient phone number not in allowed list');
  const shown = shownOf(world, company, call);
  keepPace(world, parties);

  const sent = { ...parties, id: asWamid(newId()), mark: call.biz_opaque_callback_data };
  const failure = faults.lateError ?? authorizeRequest(world, parties, shown);
  if (failure)
    relayStatus(world, sent, 'failed', { errors: [new GraphError(failure, 'Not delivered').toJSON()] });
  else {
    const content = encode(await contentFor(world, parties, call, shown));
    storeMessage(world, {
      ...sent,
      content,
      buttons: shown.buttons,
      fromCustomer: false,
      sentAt: Date.now(),
      status: 'delivered',
    });
    const pricing = {
      billable: Boolean(shown.category),
      pricing_model: 'PMP',
      category: shown.category ?? 'service',
    };
    for (const status of call.reaction ? ['sent'] : ['sent', 'delivered'])
      relayStatus(world, sent, status, { pricing });
  }
  const contact = call.to
    ? { input: call.to, wa_id: customer }
    : { input: call.recipient, user_id: userIdOf(world, customer) };
  return { messaging_product: 'whatsapp', contacts: [contact], messages: [{ id: sent.id }] };
}

function keepPace(world: World, parties: Parties) {
  const owedUntil = Math.max(customerStatusOf(world, parties).owedUntil ?? 0, Date.now()) + PACE.every;
  if (owedUntil > Date.now() + PACE.every * PACE.burst)
    throw new GraphError(131056, 'Too many messages to one customer');
  changeCustomerStatus(world, parties, { owedUntil });
}

/** Gives the code of what stops a delivery, or counts it against the daily limit. */
function authorizeRequest(world: World, parties: Parties, { category }: Shown): number | undefined {
  const { wroteAt, reachedAt, refusesMarketing } = customerStatusOf(world, parties);
  const isRecent = (time = 0) => time > Date.now() - DAY;
  if (!isOnWhatsApp(parties.customer)) return 131026;
  if (category === 'marketing' && refusesMarketing) return 131050;
  if (isRecent(wroteAt)) return undefined;
  if (!category) return 131047;
  const reached = world
    .standings(parties.company)
    .all()
    .filter((standing) => isRecent(standing.reachedAt));
  if (!isRecent(reachedAt) && reached.length >= accountOf(world, parties.company).dailyLimit) return 131048;
  changeCustomerStatus(world, parties, { reachedAt: Date.now() });
  return undefined;
}

function mediaOf(
  world: World,
  kind: NonNullable<Content['media']>['kind'],
  file: { id: string; filename?: string },
) {
  const { bytes, mimetype } = uploaded(world, file.id, kind.replace('voice', 'audio'));
  if (kind === 'voice' && mimetype !== 'audio/ogg')
    throw new GraphError(BAD_REQUEST, 'A voice note must be Ogg');
  return { kind, base64: Buffer.from(bytes), mimetype, fileName: file.filename };
}

function shownOf(world: World, company: string, call: MessageCall): Shown {
  const { text, location, contacts, interactive, template, audio } = call;
  if (template) {
    const { file, ...shown } = render(accountOf(world, company).templates, template);
    return { ...shown, media: file && mediaOf(world, file.kind, file) };
  }
  if (interactive) {
    const choices =
      interactive.type === 'button'
        ? interactive.action.buttons.map(({ reply }) => reply)
        : interactive.action.sections.flatMap(({ rows }) => rows);
    const inList = interactive.type === 'list';
    return {
      text: interactive.body.text,
      buttons: choices.map(({ id, title }) => ({ id, text: title, inList })),
    };
  }
  if (audio) return { media: mediaOf(world, audio.voice ? 'voice' : 'audio', audio) };
  for (const kind of ['image', 'video', 'document', 'sticker'] as const) {
    const file: { id: string; caption?: string } | undefined = call[kind];
    if (file) return { text: file.caption, media: mediaOf(world, kind, file) };
  }
  const cards = contacts?.map(({ name, phones }) => ({
    name: name.formatted_name,
    number: phones[0]?.wa_id ?? '',
  }));
  return { text: text?.body, location, contacts: cards };
}

async function contentFor(
  world: World,
  parties: Parties,
  call: MessageCall,
  shown: Shown,
): Promise<proto.IMessage> {
  const { reaction, context } = call;
  const find = (id: string, fromCustomer: boolean) => findMessage(world, { ...parties, id, fromCustomer });
  if (reaction) {
    const { message_id: id, emoji: text } = reaction;
    return { reactionMessage: { key: { id, fromMe: !find(id, true) }, text } };
  }
  const quoted = context && (find(context.message_id, true) ?? find(context.message_id, false));
  return compose(world, parties, { ...shown, quotes: quoted?.id });
}

/** It covers the customer's earlier messages too. */
export function markAsRead(world: World, company: string, id: string) {
  for (const customer of world.standings(company).keys()) {
    const theirs = world
      .messages(customer)
      .all()
      .filter((message) => message.company === company && message.fromCustomer);
    const upTo = theirs.findIndex((message) => message.id === id);
    for (const message of theirs.slice(0, upTo + 1)) advanceStatus(world, message, 'read');
    if (upTo >= 0) return { success: true };
  }
  throw new GraphError(BAD_REQUEST, `There is no message ${id}`);
}
