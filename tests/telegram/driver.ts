import { connected, type Driver } from '../conformance/driver.ts';

let serial = 5_000_000_000;

export const telegram = {
  name: 'Telegram',
  async connect({ fakes }, admin, fields) {
    const { customers } = fakes.telegram;
    const bot = fakes.telegram.addBot();
    const line = await connected(admin, { ...fields, channel: 'telegram', telegram: { token: bot.token } });
    function customer(name: string) {
      const pair = { from: String(++serial), to: bot.username };
      const chat = customers.chat(pair.from, pair.to);
      return {
        pair,
        chat,
        async send(text, { file, again, fields } = {}) {
          const media = file && {
            kind: file.kind ?? 'document',
            base64: file.bytes.toString('base64'),
            mimetype: file.type,
            fileName: file.name,
          };
          return customers.send({ ...pair, name, text, media, fields, id: again }).id;
        },
        inbox: () => chat.sent.flatMap(({ text }) => text || []),
        files: () => chat.sent.flatMap(({ media }) => (media ? [Buffer.from(media.base64, 'base64')] : [])),
        press: async (title) => customers.press({ ...pair, title }),
      };
    }
    return { line, bot, customer };
  },
} satisfies Driver;
