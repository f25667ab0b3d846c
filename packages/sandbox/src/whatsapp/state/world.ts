import { EventEmitter } from 'node:events';
import type { BinaryNode, KeyPair } from '@whiskeysockets/baileys';
import type { Call } from '../calls.ts';
import type { MetaAccount, MetaFile, OfficialNumber, QueuedChange, Standing } from '../meta/records.ts';
import type { Applicant } from '../server/pairing.ts';
import type { TypingSeen } from '../views.ts';
import { createServerIdentity, type ServerIdentity } from '../wire/identity.ts';
import type { Link } from '../wire/noise.ts';
import type {
  AddressBook,
  Device,
  Garbled,
  Group,
  MediaFile,
  Phone,
  PublicPreKey,
  Session,
  StoredMessage,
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

/** All that the server and the phones know. Shelves are written only inside `store.transaction`. */
export function createWorld(dataDir?: string) {
  const store = openStore(dataDir);
  const { shelf } = store;
  const identities = shelf<ServerIdentity>('identity');
  const identity = identities.get('server') ?? createServerIdentity();
  identities.set('server', identity);
  const events = new EventEmitter<Events>().setMaxListeners(0);

  return {
    store,
    identity,
    rootKey: Buffer.from(identity.rootKey).toString('hex'),
    mediaHost: '',
    events,
    announceChange: () => store.afterCommit(() => events.emit('change')),
    retries: { askedByDevice: 0, askedByPhone: 0 },
    /** Logged-in sockets, by number. */
    links: new Map<string, Link>(),
    /** Sockets that are showing a QR code, by Noise key. */
    applicants: new Map<string, Applicant>(),

    faults: shelf<Call<'faults'>>('faults'),
    lidsByNumber: shelf<string>('lidsByNumber'),
    numbersByLid: shelf<string>('numbersByLid'),

    devices: shelf<Device>('devices'),
    devicePreKeys: (number: string) => shelf<PublicPreKey>(`devicePreKeys ${number}`),
    queue: (number: string) => shelf<BinaryNode>(`queue ${number}`),
    outgoing: (number: string) => shelf<{ id: string; to: string }>(`outgoing ${number}`),

    phones: shelf<Phone>('phones'),
    phonePreKeys: (number: string) => shelf<KeyPair>(`phonePreKeys ${number}`),
    /** Each phone's sessions with a device, the one in use first. */
    sessions: ({ noiseKey }: Device) => shelf<Session[]>(`sessions ${noiseKey}`),
    messages: (customer: string) => shelf<StoredMessage>(`messages ${customer}`),
    garbled: shelf<Garbled>('garbled'),
    typing: (customer: string) => shelf<TypingSeen[]>(`typing ${customer}`),
    blocked: (company: string) => shelf<string>(`blocked ${company}`),
    addressBooks: shelf<AddressBook>('addressBooks'),
    groups: shelf<Group>('groups'),
    senderKeys: (member: string) => shelf<string>(`senderKeys ${member}`),

    metaAccounts: shelf<MetaAccount>('metaAccounts'),
    officialNumbers: shelf<OfficialNumber>('officialNumbers'),
    standings: (company: string) => shelf<Standing>(`standings ${company}`),
    metaChanges: (businessAccountId: string) => shelf<QueuedChange>(`metaChanges ${businessAccountId}`),
    metaFiles: shelf<MetaFile>('metaFiles'),

    certificates: shelf<{ key: string; cert: string }>('certificates'),
    files: shelf<MediaFile>('files'),
    /** Paths in `files`, by number. */
    pictures: shelf<string>('pictures'),
  };
}
