import { connected, type Driver } from '../conformance/driver.ts';

let serial = 0;

/** An account at Meta, whose app's webhook is set up as an admin would. */
export async function givenAccount({ fakes }, admin, channel: string) {
  const account = fakes.meta.account({ channel });
  const { webhookUrl: url, verifyToken } = await admin.get('/meta/setup');
  await fakes.meta.webhook({ accountId: account.accountId, url, verifyToken });
  return account;
}

const driverOf = (name: string, channel: string) =>
  ({
    name,
    async connect(product, admin, fields) {
      const { meta } = product.fakes;
      const account = await givenAccount(product, admin, channel);
      const line = await connected(admin, {
        ...fields,
        channel,
        [channel]: { ...account, ...fields[channel] },
      });

      function customer(name: string) {
        const chat = { channel, from: String(7_000_000 + ++serial), to: account.accountId };
        const received = () => meta.received(channel, chat.from);
        return {
          chat,
          received,
          send: async (text, { file, again, ...more } = {}) => {
            const media = file && {
              kind: 'document',
              base64: file.bytes.toString('base64'),
              mimetype: file.type,
              fileName: file.name,
            };
            return meta.send({ ...chat, name, text, id: again, media, ...more }).id;
          },
          press: async (title) => meta.send({ ...chat, presses: title }),
          inbox: () => received().flatMap(({ text }) => text || []),
          files: () =>
            received().flatMap(({ media }) => (media ? [Buffer.from(media.base64, 'base64')] : [])),
        };
      }
      return { line, customer, account };
    },
  }) satisfies Driver;

export const instagram = driverOf('Instagram', 'instagram');
export const messenger = driverOf('Messenger', 'messenger');
