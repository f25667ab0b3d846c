import { connected, type Driver } from '../conformance/driver.ts';
import { MAIL_PASSWORD, startDovecot } from './dovecot.ts';

let serial = 0;

export const newAddress = (name = 'cliente') => `${name}${++serial}@example.test`;

/** An account at the sandbox's provider, whose mail a real Dovecot holds. */
export function givenMailAccount(product, dovecot) {
  const address = newAddress('loja');
  const deliver = async (source) => (await dovecot.ownerOf(address)).append('INBOX', source);
  product.fakes.email.relayImapTo(dovecot.port);
  return product.fakes.email.accounts.add({ address, password: MAIL_PASSWORD, deliver });
}

export const connectMailbox = (admin, { address, password }, fields = {}) =>
  connected(admin, {
    name: address,
    channel: 'email',
    email: { address, password, provider: 'google' },
    ...fields,
  });

export function mailCustomer(product, to: string, name: string, { from = newAddress(), ...usual } = {}) {
  const { channels, mailsTo } = product.fakes.email;
  const mails = () => mailsTo(from);
  const write = async (fields) => (await channels.email.send({ from, to, name, ...usual, ...fields })).id;
  return {
    address: from,
    mails,
    write,
    send: (text, { file, again } = {}) =>
      write({
        text,
        id: again,
        files: file && [{ base64: file.bytes.toString('base64'), mimetype: file.type, fileName: file.name }],
      }),
    inbox: () => mails().flatMap(({ text }) => text?.trim() || []),
    files: () => mails().flatMap(({ attachments }) => attachments.map(({ content }) => Buffer.from(content))),
  };
}

/** With no `shared` Dovecot, it starts one. */
export const driverOn = (shared?): Driver => ({
  name: 'e-mail',
  async connect(product, admin, fields) {
    const dovecot = shared ?? (await startDovecot());
    const account = givenMailAccount(product, dovecot);
    return {
      line: await connectMailbox(admin, account, fields),
      // A proven address would fill in the contact's e-mail, which a flow then has no need to ask.
      customer: (name) => mailCustomer(product, account.address, name, { dmarc: 'none' }),
      close: async () => shared ?? dovecot.close(),
    };
  },
});

export const email = driverOn();
