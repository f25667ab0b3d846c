import { attempt } from './api.ts';
import { button, h } from './dom.ts';
import { t } from './texts.ts';

const PLACE = { latitude: -23.5614, longitude: -46.6559, name: 'Avenida Paulista, 1578' };
const CARD = { name: 'Ivo Reis', number: '5511922220108' };

const toBase64 = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).split(',').at(-1) ?? ''));
    reader.addEventListener('error', () => reject(new Error(reader.error?.message)));
    reader.readAsDataURL(file);
  });

/** The row behind the composer's plus button. The place and the card are samples. */
export function createAttachments(send: (content: object) => Promise<void>) {
  const picker = h('input', { type: 'file', hidden: true });
  picker.addEventListener('change', () =>
    attempt(async () => {
      const file = picker.files?.[0];
      if (!file) return;
      picker.value = '';
      const kind = /^(image|video|audio)\/(?!svg)/.exec(file.type)?.[1] ?? 'document';
      const mimetype = file.type || 'application/octet-stream';
      await send({ media: { kind, mimetype, fileName: file.name, base64: await toBase64(file) } });
    }),
  );
  return h(
    'div',
    { className: 'row', hidden: true },
    picker,
    button(t('file'), () => picker.click()),
    button(t('location'), () => attempt(() => send({ location: PLACE }))),
    button(t('contact'), () => attempt(() => send({ contacts: [CARD] }))),
  );
}
