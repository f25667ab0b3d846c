import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import {
  addNote,
  attachMedia,
  changeTicket,
  findOrCreateContact,
  markTicketRead,
  Message,
  receiveAmendment,
  receiveMessage,
  replyInTicket,
  storeFile,
  type IncomingMessage,
  type MessageContent,
  type StoredFile,
} from '@balcao/core';
import type { DemoCompany } from './company.ts';
import { demoClock } from './demoClock.ts';
import { samples, type Sample } from './samples.ts';
import type { DemoConversation, Line } from './script.ts';

const newId = () => randomBytes(10).toString('hex').toUpperCase();
const text = (body: string): MessageContent => ({ mediaType: 'chat', body });

/** Plays one conversation's lines through the product's own actions. Each gives the ticket's id. */
export function conversationPlayer(
  company: DemoCompany,
  { name, number, isGroup, via, agent: agentName = 'admin' }: DemoConversation,
) {
  const agent = company.staff[agentName];
  const { connectionId, ...usual } = via ?? {
    connectionId: company.connectionId,
    chat: isGroup ? { group: number } : { number },
  };
  const { chat } = usual;
  const source = { companyId: company.companyId, connectionId };
  let last = { id: 0, ticketId: 0, channelId: '' };

  async function customerSends(content: MessageContent, more: Partial<IncomingMessage> = {}): Promise<void> {
    await findOrCreateContact(company, {
      address: chat,
      name,
      isConfirmed: true,
      connectionId,
    });
    const channelId = newId();
    const incoming = {
      channelId,
      authorName: name,
      fromMe: false,
      content,
      raw: Buffer.alloc(0),
      ...usual,
      ...more,
    };
    last = {
      ...last,
      ...(await receiveMessage(source, { type: 'message', ...incoming }, demoClock.now())),
      channelId,
    };
  }

  async function agentSends(body: string | undefined, files: StoredFile[] = []): Promise<void> {
    await changeTicket(agent, last.ticketId, { status: 'open' });
    await markTicketRead(agent, last.ticketId);
    last = { ...(await replyInTicket(agent, last.ticketId, { body }, files)), channelId: newId() };
    await Message.update({ channelId: last.channelId }, { where: { id: last.id } });
  }

  async function show(sample: Sample, isOurs: boolean, caption = ''): Promise<void> {
    const { mediaType, name: fileName, mimeType, facts } = sample;
    // Without ffmpeg the demo goes on, short of its audio and video.
    const bytes = await sample.make().catch(() => undefined);
    if (!bytes) return;
    const label = { name: fileName, mimeType };
    const file = await storeFile(company, Readable.from([bytes]), label);
    await (isOurs
      ? agentSends(caption, [file])
      : customerSends({ mediaType, body: caption, details: { media: { ...label, size: file.size } } }));
    await attachMedia(last.id, { file, facts });
  }

  function act(line: Line): Promise<unknown> {
    const { channelId, ticketId } = last;
    if (typeof line === 'string')
      return line.startsWith('>') ? agentSends(line.slice(1)) : customerSends(text(line));
    if ('note' in line) return addNote(agent, ticketId, line.note);
    if ('shows' in line) return show(samples[line.shows], false, line.caption);
    if ('agentShows' in line) return show(samples[line.agentShows], true, line.caption);
    if ('sends' in line) return customerSends(line.sends);
    if ('answers' in line)
      return customerSends(text(line.answers), { quote: { channelId, fromMe: true, content: text('') } });
    if ('member' in line)
      return customerSends(text(line.says), {
        author: { number: line.member.number },
        authorName: line.member.name,
      });
    return receiveAmendment(
      source,
      { type: 'amendment', channelId, chat, fromMe: false, change: line.changes },
      demoClock.now(),
    );
  }

  return (line: Line): Promise<number> => act(line).then(() => last.ticketId);
}
