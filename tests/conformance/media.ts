import { randomBytes } from 'node:crypto';
import { expect, it } from 'vitest';
import { asMedia, clip, picture, probe, tone } from '../support/media.ts';
import { mediaToolsOf } from '../support/mediaTools.ts';

const png = picture();

export function itCarriesMedia(product, shop) {
  const { whatsapp } = product;
  const { admin, agent, line } = shop;
  const { lastIn, downloaded, bytesAt, onPhone, bytesOnPhone, send, nameIn } = mediaToolsOf(product, shop);

  it('makes one ticket of five pictures that an unknown number sends at once', async () => {
    const stranger = shop.customer('');
    await Promise.all(
      [1, 2, 3, 4, 5].map((n) => stranger.send(`foto ${n}`, asMedia('image', png, 'image/png'))),
    );
    await expect
      .poll(stranger.tickets)
      .toMatchObject([{ status: 'pending', unreadMessages: 5, lastMessageType: 'image' }]);

    const [ticket] = await stranger.tickets();
    const images = [1, 2, 3, 4, 5].map((n) => ({
      mediaType: 'image',
      body: `foto ${n}`,
      mediaUrl: expect.any(String),
    }));
    await expect.poll(() => shop.messagesIn(ticket)).toMatchObject(images);
  });

  it("keeps two customers' files of the same name apart", async () => {
    const sent = [randomBytes(70_000), randomBytes(70_001)];
    const tickets = await Promise.all(
      sent.map((bytes) =>
        shop
          .customer()
          .write(undefined, asMedia('document', bytes, 'application/pdf', { fileName: 'comprovante.pdf' })),
      ),
    );
    for (const [index, ticket] of tickets.entries()) {
      const response = await admin.download((await downloaded(ticket)).mediaUrl);
      expect([ticket.lastMessage, nameIn(response), response.body.equals(sent[index])]).toEqual([
        'comprovante.pdf',
        'comprovante.pdf',
        true,
      ]);
    }
  });

  it('keeps a voice note as it came, beside an MP3 for browsers without Ogg', async () => {
    const ogg = tone(2, '-c:a libopus -f ogg');
    const message = await downloaded(
      await shop.customer().write(undefined, asMedia('voice', ogg, 'audio/ogg; codecs=opus')),
    );
    expect(message.details.media).toMatchObject({ isVoiceNote: true, mimeType: 'audio/ogg' });
    expect(await bytesAt(message.mediaUrl)).toEqual(ogg);
    expect(probe(await bytesAt(message.mediaFallbackUrl))).toEqual({
      format: 'mp3',
      codec: 'mp3',
      seconds: 2,
    });
  });

  it('says so when a file is over the limit', async () => {
    const ticket = await shop
      .customer()
      .write('Grande', asMedia('video', Buffer.alloc(1_000_001), 'video/mp4'));
    await expect
      .poll(() => lastIn(ticket))
      .toMatchObject({ body: 'Grande', failure: 'ERR_WAPP_MEDIA_TOO_LARGE' });
  });

  it("keeps a document's exact name on the phone, in the chat and in the download", async () => {
    const { customer, ticket } = await shop.attending('Oi', 'Célia Matos');
    const file = { name: 'Orçamento revisão nº 3.pdf', bytes: randomBytes(200_000), type: 'application/pdf' };
    const { body: message } = await send(ticket, [file], { body: file.name, fromMe: 'true' });

    const received = await onPhone(customer);
    expect(received).toMatchObject({ kind: 'document', text: '', media: { fileName: file.name } });
    expect(await bytesOnPhone(received)).toEqual(file.bytes);
    expect(message).toMatchObject({
      mediaType: 'application',
      body: '',
      details: { media: { name: file.name } },
    });
    expect(nameIn(await agent.download(message.mediaUrl))).toBe(file.name);
  });

  it('sends several files in order, the first with the caption and the quote', async () => {
    const { customer, ticket } = await shop.attending('Tem foto?', 'Ana Lima');
    const question = await lastIn(ticket);
    const files = [
      { name: 'moto', bytes: png },
      { name: 'volta.mp4', bytes: clip(), type: 'video/mp4' },
    ];
    await send(ticket, files, { body: 'Aqui, {{firstName}}', 'quotedMsg[id]': question.id });

    await onPhone(customer, 1);
    expect(whatsapp.received(customer.number)).toMatchObject([
      { kind: 'image', text: 'Aqui, Ana', quotes: question.channelId, media: { mimetype: 'image/png' } },
      { kind: 'video', text: '' },
    ]);
  });

  it.each([
    ['a browser recording', 'audio/webm;codecs=opus', '-c:a libopus -f webm'],
    ['an MP3', 'audio/mpeg', '-f mp3'],
  ])('sends %s as a voice note in Ogg and Opus', async (_, type, options) => {
    const { customer, ticket } = await shop.attending('Oi', 'Tiago Arruda');
    await send(ticket, [{ name: 'gravação', bytes: tone(5, options), type }]);

    const received = await onPhone(customer);
    expect(received.media).toMatchObject(
      line.isOfficial ? { ptt: true } : { ptt: true, seconds: 5, mimetype: 'audio/ogg; codecs=opus' },
    );
    expect(probe(await bytesOnPhone(received))).toEqual({ format: 'ogg', codec: 'opus', seconds: 5 });
  });
}
