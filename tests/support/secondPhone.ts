import { asMedia, picture, tone } from './media.ts';
import { until } from './until.ts';

const PICTURE = asMedia('image', picture(), 'image/png');
const VOICE_NOTE = asMedia('voice', tone(1, '-c:a libopus -f ogg'), 'audio/ogg; codecs=opus');

/** An admin's other phone. `does` has what its owner does at each step of a number's test that waits for them. */
export function secondPhoneOf({ whatsapp }, shop) {
  const phone = shop.customer('Zuleica Prates');
  const parties = { from: phone.number, to: shop.line.number };
  const chat = () => whatsapp.chat({ number: phone.number, with: shop.line.number });
  let codeId;
  const does = {
    textIn: async (code) => (codeId = await phone.send(code)),
    async readIn() {
      const { id } = await until(() => whatsapp.received(phone.number)[0]);
      await whatsapp.read({ ...parties, id });
    },
    editIn: () => whatsapp.edit({ ...parties, id: codeId, text: 'Meu segredo' }),
    pictureIn: () => phone.send('Minha casa', PICTURE),
    voiceIn: () => phone.send(undefined, VOICE_NOTE),
  };
  return { ...phone, chat, does };
}
