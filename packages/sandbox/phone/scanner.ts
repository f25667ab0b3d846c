import type { QrCodeOnDisplay } from '../src/whatsapp/views.ts';
import { attempt, get, post } from './api.ts';
import { button, field, h, keyedList } from './dom.ts';
import { checked, digitsOf, unusedNumber } from './identity.ts';
import { qrInImage } from './qrInImage.ts';
import { t } from './texts.ts';

const LOOK_EVERY_MS = 1000;

/** The company's phone, pointing its camera at a QR code or typing a pairing code. */
export function createScanner(onPaired: (number: string) => Promise<void>) {
  const number = h('input', { type: 'tel', value: unusedNumber() });
  const pasted = h('textarea', { rows: 2, required: true, placeholder: t('qrHint') });
  const codes = h('ul');
  const waiting = h('p', { className: 'quiet' }, t('noQrCodes'));

  async function pair(read: string) {
    const digits = checked(digitsOf(number.value));
    await post('/pair', { [read.includes(',') ? 'qr' : 'code']: read, number: digits });
    pasted.value = '';
    number.value = unusedNumber();
    await onPaired(digits);
  }

  const showCodes = keyedList<QrCodeOnDisplay>(codes, ({ name, qr }) => {
    const scan = button(t('scan'), () => attempt(() => pair(qr)), 'primary');
    scan.ariaLabel = `${t('scan')} ${name}`;
    return h('li', { className: 'row' }, h('strong', { className: 'grow' }, name), scan);
  });

  async function look() {
    if (element.checkVisibility() && !document.hidden) {
      // The product may still be starting, and pasting works meanwhile.
      const found = await get<QrCodeOnDisplay[]>('/qr-codes').catch(() => []);
      showCodes(found);
      waiting.hidden = found.length > 0;
      codes.hidden = !waiting.hidden;
    }
    setTimeout(() => void look(), LOOK_EVERY_MS);
  }

  function scanImage(event: Event, transfer: DataTransfer | null) {
    const file = transfer?.files[0];
    if (!file || !element.checkVisibility()) return;
    event.preventDefault();
    attempt(async () => pair(await qrInImage(file)));
  }

  const element = h(
    'form',
    { className: 'card' },
    h('h2', {}, t('linkDevice')),
    field(t('companyNumber'), number),
    waiting,
    codes,
    field(t('qrText'), pasted),
    h('button', {}, t('link')),
  );
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(() => pair(pasted.value));
  });
  addEventListener('paste', (event) => scanImage(event, event.clipboardData));
  addEventListener('drop', (event) => scanImage(event, event.dataTransfer));
  addEventListener('dragover', (event) => event.preventDefault());
  void look();
  return element;
}
