import { randomBytes } from 'node:crypto';
import { setDefaultCACertificates } from 'node:tls';
import { downloadMediaMessage, normalizeMessageContent } from '@whiskeysockets/baileys';
import { beforeAll, expect, it } from 'vitest';
import { jidOf, newCustomer, SHOP, until, useShop } from '../testing/shop.ts';

const shop = useShop();
beforeAll(() => setDefaultCACertificates([shop.sandbox.settings.WHATSAPP_MEDIA_CERTIFICATE]));
const bytes = randomBytes(50_000);
const base64 = bytes.toString('base64');
const write = async (from, fields) => shop.arrival(await shop.whatsapp.send({ from, to: SHOP, ...fields }));
const answer = (...parts) => shop.client.socket.sendMessage(...parts);
const download = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

function open(message) {
  // Baileys falls back on the real WhatsApp's host.
  const [{ url }] = Object.values(normalizeMessageContent(message.message));
  if (new URL(url).hostname !== '127.0.0.1') throw new Error(`${url} is not the sandbox`);
  return downloadMediaMessage(message, 'buffer', {});
}

it.each(['image', 'video', 'audio', 'voice', 'document', 'sticker'])('sends a customer %s', async (kind) => {
  const message = await write(newCustomer(), { text: 'Veja', media: { kind, base64, mimetype: 'a/b' } });
  expect((await open(message)).equals(bytes)).toBe(true);
});

it('fails a download on demand, and uploads the file again', async () => {
  const number = newCustomer();
  const message = await write(number, { media: { kind: 'image', base64, mimetype: 'image/png' } });
  const { url } = message.message.imageMessage;
  await shop.whatsapp.setFaults({ number, media: 'cut' });
  await expect(download(url)).rejects.toThrow('terminated');
  await shop.whatsapp.setFaults({ number, media: 410 });
  expect((await fetch(url)).status).toBe(410);
  await shop.client.socket.refreshMediaConn();
  const renewed = await shop.client.socket.updateMediaMessage(message);
  expect((await open(renewed)).equals(bytes)).toBe(true);
});

it("opens the device's files, and applies its changes to their message", async () => {
  const from = newCustomer();
  const quoted = await write(from, { text: 'Tem?' });
  const jid = quoted.key.remoteJid;
  const file = {
    document: bytes,
    mimetype: 'application/pdf',
    fileName: 'Orçamento nº 3.pdf',
    caption: 'Aqui',
  };
  const sent = await shop.onPhone(from, (await answer(jid, file, { quoted })).key.id);
  expect(sent).toMatchObject({ kind: 'document', text: 'Aqui', quotes: quoted.key.id });
  expect(sent.media.fileName).toBe(file.fileName);
  expect((await download(sent.media.url)).equals(bytes)).toBe(true);

  const { key } = await answer(jid, { text: 'R$ 10', linkPreview: null });
  await answer(jid, { text: 'R$ 12', edit: key, linkPreview: null });
  await answer(jid, { react: { key, text: '👍' } });
  await answer(jid, { delete: { ...key, id: sent.id } });
  await until(() => shop.whatsapp.received(from)[0].deleted);
  expect(shop.whatsapp.received(from)).toMatchObject([
    { text: '' },
    { text: 'R$ 12', edited: true, reactions: [{ from: SHOP, emoji: '👍' }] },
  ]);
});

it('sends structured content, quotes, reactions, edits and deletions', async () => {
  const from = newCustomer();
  const card = { name: 'Ivo', number: '5511922220108' };
  const { id } = (await write(from, { text: 'Rua 12' })).key;
  const context = { stanzaId: id, externalAdReply: { title: 'Feirão' } };
  for (const [fields, message] of [
    [{ location: { latitude: -23.5, longitude: -46.6 } }, { locationMessage: { degreesLatitude: -23.5 } }],
    [{ contacts: [card] }, { contactMessage: { vcard: expect.stringContaining(card.number) } }],
    [{ contacts: [card, card] }, { contactsArrayMessage: { contacts: [{ displayName: 'Ivo' }, {}] } }],
    [{ poll: { name: 'Cor?', options: ['a', 'b'] } }, { pollCreationMessageV3: { name: 'Cor?' } }],
    [{ buttonReply: { id: '1', text: 'Sim' } }, { buttonsResponseMessage: { selectedDisplayText: 'Sim' } }],
    [{ listReply: { id: '2', text: 'Azul' } }, { listResponseMessage: { title: 'Azul' } }],
    [{ text: 'Oi', quotes: id, ad: { title: 'Feirão' } }, { extendedTextMessage: { contextInfo: context } }],
  ]) {
    expect((await write(from, fields)).message).toMatchObject(message);
  }
  const [reactions, updates] = [shop.client.heard('messages.reaction'), shop.client.heard('messages.update')];
  for (const path of ['/react', '/edit', '/revoke']) {
    // Baileys opens no sealed edit by itself.
    const change = { from, to: SHOP, id, emoji: '❤️', text: 'Rua 21', sealed: false };
    await shop.arrival((await shop.post(path, change)).body);
  }
  await until(() => updates.flat().filter(({ key }) => key.id === id).length === 2);
  expect(reactions.flat()).toMatchObject([{ key: { id, fromMe: false }, reaction: { text: '❤️' } }]);
  expect(updates.flat().filter(({ key }) => key.id === id)).toMatchObject([
    { update: { message: { editedMessage: { message: { conversation: 'Rua 21' } } } } },
    { update: { message: null } },
  ]);
});

it('carries a group both ways with sender keys', async () => {
  const members = [newCustomer(), newCustomer()];
  const receipts = shop.client.heard('message-receipt.update');
  const { id: group } = await shop.whatsapp.createGroup({ subject: 'Obra', members: [SHOP, ...members] });
  expect(await shop.client.socket.groupMetadata(group)).toMatchObject({ subject: 'Obra', size: 3 });
  for (const from of [...members, ...members]) {
    expect(await write(from, { group, text: 'Oi' })).toMatchObject({
      key: { remoteJid: group, participantAlt: jidOf(from) },
      message: { conversation: 'Oi' },
    });
    const { key } = await answer(group, { text: 'Olá', linkPreview: null });
    for (const member of members)
      expect(await shop.onPhone(member, key.id)).toMatchObject({ group, text: 'Olá' });
  }
  await until(() => receipts.flat().length === 8);
  expect(shop.whatsapp.retries).toEqual({ askedByDevice: 0, askedByPhone: 0 });
});

it('rings, shows typing both ways, serves pictures and blocks', async () => {
  const { socket, heard, messages } = shop.client;
  const from = newCustomer();
  const parties = { from, to: SHOP };
  const [calls, presences] = [heard('call'), heard('presence.update')];
  await shop.whatsapp.call({ ...parties, video: true });
  await until(() => calls.length === 2);
  expect(calls[0]).toMatchObject([{ status: 'offer', isVideo: true, callerPn: jidOf(from) }]);

  expect(await shop.whatsapp.typing(parties)).toEqual({ delivered: false });
  await socket.presenceSubscribe(jidOf(from));
  await socket.sendPresenceUpdate('recording', jidOf(from));
  expect(await until(() => shop.whatsapp.typingSeen({ number: from, with: SHOP })[0])).toMatchObject({
    state: 'recording',
  });
  await shop.whatsapp.typing(parties);
  expect(Object.values((await until(() => presences[0])).presences)).toEqual([
    { lastKnownPresence: 'composing' },
  ]);

  await expect(socket.profilePictureUrl(jidOf(from))).rejects.toThrow('item-not-found');
  await shop.whatsapp.setPicture({ number: from, base64 });
  expect((await download(await socket.profilePictureUrl(jidOf(from)))).equals(bytes)).toBe(true);

  await socket.updateBlockStatus(jidOf(from), 'block');
  expect(await socket.fetchBlocklist()).toHaveLength(1);
  const { id } = await shop.whatsapp.send({ ...parties, text: 'Bloqueado' });
  await socket.updateBlockStatus(jidOf(from), 'unblock');
  await write(from, { text: 'Livre' });
  expect(messages.filter(({ key }) => key.id === id)).toEqual([]);
});

it("syncs the phone's address book, and again on request", async () => {
  const upserts = shop.client.heard('contacts.upsert');
  const contacts = [
    { name: 'Ivo', number: newCustomer() },
    { name: 'Nara', number: newCustomer() },
  ];
  for (const [index, contact] of contacts.entries()) {
    await shop.whatsapp.saveContacts({ number: SHOP, contacts: [contact] });
    await until(() => upserts.flat().length > index);
  }
  await shop.client.auth.keys.set({ 'app-state-sync-version': { critical_unblock_low: null } });
  await shop.client.socket.resyncAppState(['critical_unblock_low'], true);
  await until(() => upserts.flat().length === 4);
  expect(upserts.flat()).toMatchObject(
    [...contacts, ...contacts].map(({ name, number }) => ({ name, id: jidOf(number) })),
  );
});
