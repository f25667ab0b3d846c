import { createRequire } from 'node:module';

const { proto } = await import(
  createRequire(new URL('../../apps/worker/', import.meta.url)).resolve('@whiskeysockets/baileys')
);

const contextInfo = {
  stanzaId: 'B2',
  quotedMessage: { conversation: 'Antes' },
  externalAdReply: { title: 'Anúncio', sourceUrl: 'https://a.test' },
};
const file = {
  caption: 'Veja',
  mimetype: 'image/jpeg',
  fileLength: 1234,
  width: 40,
  height: 30,
  seconds: 3,
  contextInfo,
};
const vcard = 'BEGIN:VCARD\nFN:Ivo Reis\nTEL;waid=5511922220108:+55 11 92222-0108\nEND:VCARD';

export const linkedMessages = [
  { extendedTextMessage: { text: 'Olá', contextInfo } },
  { ephemeralMessage: { message: { imageMessage: file } } },
  { audioMessage: { ...file, ptt: true } },
  { locationMessage: { degreesLatitude: -23.5, degreesLongitude: -46.6, name: 'Loja' } },
  { contactsArrayMessage: { contacts: [{ displayName: 'Ivo', vcard }] } },
  { pollCreationMessageV3: { name: 'Cor?', options: [{ optionName: 'Azul' }] } },
  { reactionMessage: { key: { id: 'B2' }, text: '👍' } },
  { protocolMessage: { type: 14, key: { id: 'B2' }, editedMessage: { conversation: 'Depois' } } },
].map((message) => Buffer.from(proto.Message.encode(proto.Message.fromObject(message)).finish()));

const referral = { source_url: 'https://a.test', headline: 'Anúncio', body: 'Oferta', source_id: '1' };

export const cloudMessages = [
  { type: 'text', text: { body: 'Olá' }, context: { id: 'wamid.0', from: '1' }, referral },
  {
    type: 'document',
    document: { id: '7', mime_type: 'application/pdf', filename: 'a.pdf', caption: 'Veja' },
  },
  { type: 'audio', audio: { id: '7', mime_type: 'audio/ogg', voice: true } },
  { type: 'location', location: { latitude: -23.5, longitude: -46.6, name: 'Loja', address: 'Rua A' } },
  {
    type: 'contacts',
    contacts: [{ name: { formatted_name: 'Ivo' }, phones: [{ phone: '+55 11', wa_id: '5511' }] }],
  },
  { type: 'interactive', interactive: { type: 'list_reply', list_reply: { id: '1', title: 'Vendas' } } },
  { type: 'reaction', reaction: { message_id: 'wamid.0', emoji: '👍' } },
].map((message) => ({ timestamp: '1700000000', ...message }));
