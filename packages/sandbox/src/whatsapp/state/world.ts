import { EventEmitter } from 'node:events';
import type { BinaryNode, KeyPair } from '@whiskeysockets/baileys';
import type { Call } from '../calls.ts';
import type { CustomerStatus, MetaAccount, MetaFile, OfficialNumber, QueuedChange } from '../meta/records.ts';
import type { TypingSeen } from '../views.ts';
import { createServerIdentity, type ServerIdentity } from '../wire/identity.ts';
import type { Link } from '../wire/noise.ts';
import type { PairingClient } from './pairingClient.ts';
import type {
  AddressBook,
  Device,
  Group,
  MediaFile,
  PastChat,
  Phone,
  PublicPreKey,
  Session,
  StoredMessage,
  UndecryptableMessage,
} from './records.ts';
import { openStore } from './store.ts';

interface Events {
  /** The delivery receipt of the company's `number` has just arrived, and is not yet recorded. */
  receipt: [{ number: string; id: string }];
  outgoing: [{ number: string; id: string; to: string }];
  /** Something that the phone page shows has changed. */
  change: [];
}

export type World = ReturnType<typeof createWorld>;

/** All that the server and the phones know. Collections are written only inside `store.transaction`. */
export function createWorld(dataDir?: string) {
  const store = openStore(dataDir);
  const { collection } = store;
  const identities = collection<ServerIdentity>('identity');
  const identity = identities.get('server') ?? createServerIdentity();
  identities.set('server', identity);
  const events = new EventEmitter<Events>().setMaxListeners(0);

  return {
    store,
    identity,
    rootKey: Buffer.from(identity.rootKey).toString('hex'),
    mediaHost: '',
    fallbackMediaHost: '',
    events,
    announceChange: () => store.afterCommit(() => events.emit('change')),
    retries: { askedByDevice: 0, askedByPhone: 0 },
    /** How often the current Web version was asked for. */
    versionRequests: 0,
    /** Attempts to log in, by number. */
    logins: new Map<string, number>(),
    /** Logged-in sockets, by number. */
    links: new Map<string, Link>(),
    /** Sockets that are showing a QR code, by Noise key. */
    pairingClients: new Map<string, PairingClient>(),

    faults: collection<Call<'faults'>>('faults'),
    versions: collection<Call<'version'>>('versions'),
    lidsByNumber: collection<string>('lidsByNumber'),
    numbersByLid: collection<string>('numbersByLid'),

    devices: collection<Device>('devices'),
    devicePreKeys: (number: string) => collection<PublicPreKey>(`devicePreKeys ${number}`),
    queue: (number: string) => collection<BinaryNode>(`queue ${number}`),
    outgoing: (number: string) => collection<{ id: string; to: string }>(`outgoing ${number}`),

    phones: collection<Phone>('phones'),
    phonePreKeys: (number: string) => collection<KeyPair>(`phonePreKeys ${number}`),
    /** Each phone's sessions with a device, the one in use first. */
    sessions: ({ noiseKey }: Device) => collection<Session[]>(`sessions ${noiseKey}`),
    messages: (customer: string) => collection<StoredMessage>(`messages ${customer}`),
    /** What a phone adds to each message of a chat whose messages disappear, by company. */
    timers: (customer: string) =>
      collection<{ expiration: number; ephemeralSettingTimestamp: number }>(`timers ${customer}`),
    pastChats: (company: string) => collection<PastChat>(`pastChats ${company}`),
    garbled: collection<UndecryptableMessage>('garbled'),
    typing: (customer: string) => collection<TypingSeen[]>(`typing ${customer}`),
    blocked: (company: string) => collection<string>(`blocked ${company}`),
    addressBooks: collection<AddressBook>('addressBooks'),
    groups: collection<Group>('groups'),
    senderKeys: (member: string) => collection<string>(`senderKeys ${member}`),

    metaAccounts: collection<MetaAccount>('metaAccounts'),
    officialNumbers: collection<OfficialNumber>('officialNumbers'),
    standings: (company: string) => collection<CustomerStatus>(`standings ${company}`),
    metaChanges: (businessAccountId: string) => collection<QueuedChange>(`metaChanges ${businessAccountId}`),
    metaFiles: collection<MetaFile>('metaFiles'),

    certificates: collection<{ key: string; cert: string }>('certificates'),
    files: collection<MediaFile>('files'),
    /** Paths in `files`, by number. */
    pictures: collection<string>('pictures'),
  };
}
