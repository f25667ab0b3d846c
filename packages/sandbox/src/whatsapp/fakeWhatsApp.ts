import type { WebSocket } from 'ws';
import { calls, parse, type Call, type Input } from './calls.ts';
import { createGroup } from './groups/groups.ts';
import { openAttachment } from './media/attachments.ts';
import { startMediaHost } from './media/host.ts';
import { setPicture } from './media/pictures.ts';
import { credentialsOf, register } from './meta/accounts.ts';
import { graphRoutes } from './meta/graphRoutes.ts';
import { chooseMarketing } from './meta/relay.ts';
import { keepDelivering, saveTemplates, setWebhook } from './meta/webhooks.ts';
import { saveContacts } from './phones/addressBook.ts';
import { answerEvent, edit, react, revoke, vote } from './phones/changeMessage.ts';
import { knownForm } from './phones/directory.ts';
import { contentOf, messageBetween } from './phones/history.ts';
import { presentChatMessage, presentReceived } from './phones/messageViews.ts';
import { savePastChats } from './phones/pastChats.ts';
import { placeCall } from './phones/placeCall.ts';
import { setTimer } from './phones/timers.ts';
import { heal, markRead, sendAsCustomer, typeAsOwner } from './phones/write.ts';
import { announce, postStatus } from './server/broadcasts.ts';
import { dropLink, pairedDevice, unlink } from './server/devices.ts';
import { pair, refreshRegistration } from './server/pairing.ts';
import { serve } from './server/serve.ts';
import { showCustomerTyping } from './server/typing.ts';
import { serviceWorkerScript, setVersions } from './server/webVersion.ts';
import { silenceLibsignal } from './signal/silence.ts';
import { createWorld, type World } from './state/world.ts';
import type { LinkedNumber } from './views.ts';

const CHAT_LENGTH = 200;

/** WhatsApp's server and everybody's phone. Calls take effect in the order made, awaited or not. */
export class FakeWhatsApp {
  readonly #world: World;
  readonly #stopDelivering: () => void;
  readonly events: World['events'];
  /** Signs of a damaged Signal session: each is a message that one side could not decrypt. */
  readonly retries: World['retries'];
  readonly rootKey: string;

  /** `origin` is the address of the sandbox's HTTP port. */
  constructor(
    private readonly origin: string,
    dataDir?: string,
  ) {
    silenceLibsignal();
    this.#world = createWorld(dataDir);
    this.#stopDelivering = keepDelivering(this.#world);
    this.events = this.#world.events;
    this.retries = this.#world.retries;
    this.rootKey = this.#world.rootKey;
  }

  /** The phone `number` scans a QR code, or types a pairing code. Resolves once the device is linked, before it logs in. */
  async pair(input: Input<'pair'>) {
    await pair(this.#world, parse(calls.pair, input));
  }

  /** Refuses Web versions below `minimum`. It announces that one, or `announced`, or with null none. */
  setVersion(input: Input<'version'>) {
    return this.#run('version', input, setVersions);
  }

  serviceWorkerScript() {
    return serviceWorkerScript(this.#world);
  }

  versionRequests() {
    return this.#world.versionRequests;
  }

  /** How often a number's linked device has tried to log in. */
  logins(number: string) {
    return this.#world.logins.get(number) ?? 0;
  }

  /** Puts a number on the Cloud API, and gives the credentials that Meta would. */
  register(input: Input<'official'>) {
    return this.#run('official', input, register);
  }

  officialNumbers() {
    return this.#world.officialNumbers.all().map(({ number }) => credentialsOf(this.#world, number));
  }

  async setWebhook(input: Input<'webhook'>) {
    return setWebhook(this.#world, parse(calls.webhook, input));
  }

  saveTemplates(input: Input<'templates'>) {
    return this.#run('templates', input, saveTemplates);
  }

  /** The customer `from` stops or resumes an official number's marketing, in WhatsApp's own settings. */
  chooseMarketing(input: Input<'marketing'>) {
    return this.#run('marketing', input, chooseMarketing);
  }

  graphRoutes() {
    return graphRoutes(this.#world, this.origin);
  }

  /** Retires the secret in a QR code. Resolves when the client has acknowledged that. */
  refreshRegistration(qr: string) {
    return refreshRegistration(this.#world, qr);
  }

  /** The customer `from` writes to the company's number `to`. */
  send(input: Input<'send'>) {
    return this.#run('send', input, sendAsCustomer);
  }

  /** The owner writes to the customer `to` on the company's own phone, `from`. */
  type(input: Input<'type'>) {
    return this.#run('type', input, typeAsOwner);
  }

  read(input: Input<'read'>) {
    return this.#run('read', input, markRead);
  }

  /** An empty `emoji` takes the reaction back. */
  react(input: Input<'react'>) {
    return this.#run('react', input, react);
  }

  edit(input: Input<'edit'>) {
    return this.#run('edit', input, edit);
  }

  revoke(input: Input<'revoke'>) {
    return this.#run('revoke', input, revoke);
  }

  /** No `options` takes the vote back. */
  vote(input: Input<'vote'>) {
    return this.#run('vote', input, vote);
  }

  answerEvent(input: Input<'eventAnswer'>) {
    return this.#run('eventAnswer', input, answerEvent);
  }

  setTimer(input: Input<'timer'>) {
    return this.#run('timer', input, setTimer);
  }

  postStatus(input: Input<'status'>) {
    return this.#run('status', input, postStatus);
  }

  announce(input: Input<'notice'>) {
    return this.#run('notice', input, announce);
  }

  call(input: Input<'call'>) {
    return this.#run('call', input, placeCall);
  }

  typing(input: Input<'typing'>) {
    return this.#run('typing', input, showCustomerTyping);
  }

  createGroup(input: Input<'group'>) {
    return this.#run('group', input, createGroup);
  }

  setPicture(input: Input<'picture'>) {
    return this.#run('picture', input, setPicture);
  }

  /** Adds to the address book of a company's phone. */
  saveContacts(input: Input<'addressBook'>) {
    return this.#run('addressBook', input, saveContacts);
  }

  /** Adds to the chats that a company's phone hands over at each pairing. */
  savePastChats(input: Input<'history'>) {
    return this.#run('history', input, savePastChats);
  }

  /** Replaces the faults of a number: `{ number }` alone clears them. */
  setFaults(input: Input<'faults'>) {
    return this.#run('faults', input, (world, faults) => {
      world.faults.set(faults.number, faults);
      if (faults.offline || faults.refuseLoginWith) dropLink(world, faults.number);
    });
  }

  /** Sends again, properly, the garbled messages from or to a number. */
  heal(number: string) {
    return this.#run('byNumber', { number }, (world) => heal(world, number));
  }

  disconnect(number: string) {
    dropLink(this.#world, pairedDevice(this.#world, number).number);
  }

  logout(number: string) {
    return this.#run('byNumber', { number }, (world) => unlink(world, pairedDevice(world, number)));
  }

  /** What a customer's phone has decrypted, oldest first, once per id. */
  received(number: string) {
    return this.#messagesOn(number)
      .filter(({ fromCustomer }) => !fromCustomer)
      .map((message) => presentReceived(message, this.origin));
  }

  /** The end of a conversation, both ways, as the customer `number` sees it. */
  chat(input: Input<'chat'>) {
    const { number, with: company } = parse(calls.chat, input);
    return this.#messagesOn(number)
      .filter((message) => message.company === company)
      .slice(-CHAT_LENGTH)
      .map((message) => presentChatMessage(message, this.origin));
  }

  /** The decrypted file of a message on the phone `number`. */
  media(input: Input<'media'>) {
    const { number: customer, with: company, id } = parse(calls.media, input);
    return openAttachment(this.#world, contentOf(messageBetween(this.#world, { customer, company }, id)));
  }

  /** The latest typing notices that the customer `number` has seen, oldest first. */
  typingSeen(input: Input<'chat'>) {
    const { number, with: company } = parse(calls.chat, input);
    return this.#world.typing(knownForm(this.#world, number)).get(company) ?? [];
  }

  /** Every message stanza that a number's linked device has sent, repeats included. */
  outgoing(number: string) {
    return this.#world.outgoing(number).all();
  }

  devices(): LinkedNumber[] {
    const linked = this.#world.devices.all().map(({ number }) => ({ number, online: this.isOnline(number) }));
    const official = this.officialNumbers().map(({ number, webhookUrl }) => ({
      number,
      online: Boolean(webhookUrl),
      official: true as const,
    }));
    return [...linked, ...official];
  }

  awaitsScan(qr: string) {
    return this.#world.pairingClients.has(qr.split(',')[1] ?? '');
  }

  isPaired(number: string) {
    return this.#world.devices.has(number);
  }

  isOnline(number: string) {
    return this.#world.links.get(number)?.live ?? false;
  }

  /** How many stanzas the linked device has yet to acknowledge, or how many changes an official number's webhook. */
  backlog(number: string) {
    const official = this.#world.officialNumbers.get(number);
    return (
      official ? this.#world.metaChanges(official.businessAccountId) : this.#world.queue(number)
    ).count();
  }

  startMediaHost() {
    return startMediaHost(this.#world);
  }

  accept(socket: WebSocket) {
    void serve(this.#world, socket);
  }

  close() {
    this.#stopDelivering();
    return this.#world.store.close();
  }

  #messagesOn(number: string) {
    return this.#world
      .messages(knownForm(this.#world, number))
      .all()
      .filter(({ amends }) => !amends);
  }

  async #run<Name extends keyof typeof calls, Result>(
    name: Name,
    input: Input<Name>,
    act: (world: World, call: Call<Name>) => Result | Promise<Result>,
  ) {
    const call = parse(calls[name], input) as Call<Name>;
    return this.#world.store.transaction(() => act(this.#world, call));
  }
}
