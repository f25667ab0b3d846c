import { centavosOf } from '@balcao/contracts';

interface PixDetails {
  key: string;
  name: string;
  city: string;
  value?: string;
  /** Up to 25 letters and digits, which the receiver's statement shows. */
  txid?: string;
}

const field = (id: string, value: string) => `${id}${String(value.length).padStart(2, '0')}${value}`;

const plain = (text: string, most: number) =>
  text
    .normalize('NFD')
    .replace(/[^ -~]/g, '')
    .slice(0, most)
    .trim();

/** CRC-16/CCITT-FALSE. */
function checksum(text: string): string {
  let crc = 0xff_ff;
  for (const byte of Buffer.from(text)) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x80_00 ? 0x10_21 : 0)) & 0xff_ff;
  }
  return crc.toString(16).toUpperCase().padStart(4, '0');
}

/** The text of a static Pix QR code, in the Banco Central's BR Code format. */
export function writeBrCode({ key, name, city, value, txid = '***' }: PixDetails): string {
  const text = [
    field('00', '01'),
    field('26', field('00', 'br.gov.bcb.pix') + field('01', key)),
    field('52', '0000'),
    field('53', '986'),
    value ? field('54', value) : '',
    field('58', 'BR'),
    field('59', plain(name, 25)),
    field('60', plain(city, 15)),
    field('62', field('05', txid)),
    '6304',
  ].join('');
  return text + checksum(text);
}

/** Whether a code is whole, and asks for this amount if it names one. A dynamic code leaves that to its bank. */
export function isBrCodeFor(code: string, value: string): boolean {
  for (let at = 0; at < code.length;) {
    if (!/^\d{4}/.test(code.slice(at))) return false;
    const end = at + 4 + Number(code.slice(at + 2, at + 4));
    if (code.startsWith('54', at) && centavosOf(code.slice(at + 4, end)) !== centavosOf(value)) return false;
    at = end;
  }
  return code.slice(-4).toUpperCase() === checksum(code.slice(0, -4));
}
