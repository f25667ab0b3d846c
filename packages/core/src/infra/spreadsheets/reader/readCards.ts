import type { Limits, SheetRow } from './protocol.ts';
import { tidyRow } from './tidyRow.ts';
import { Unreadable } from './Unreadable.ts';

const TITLES = {
  pt: [
    'Nome',
    'Telefone',
    'Telefone 2',
    'Telefone 3',
    'Telefone 4',
    'E-mail',
    'Empresa',
    'Nascimento',
    'Cidade',
    'Anotações',
  ],
  en: ['Name', 'Phone', 'Phone 2', 'Phone 3', 'Phone 4', 'E-mail', 'Company', 'Birthday', 'City', 'Notes'],
  es: [
    'Nombre',
    'Teléfono',
    'Teléfono 2',
    'Teléfono 3',
    'Teléfono 4',
    'Correo',
    'Empresa',
    'Nacimiento',
    'Ciudad',
    'Notas',
  ],
};

/** Version 2.1 goes on with a quoted-printable value after a line that ends in `=`. */
const BROKEN_VALUE = /^[^:\r]*QUOTED-PRINTABLE[^\r]*=\r\n(?:[^\r]*=\r\n)*/gim;

const unescaped = (text: string) =>
  text.replace(/\\(.)/g, (_, next: string) => (/n/i.test(next) ? '\n' : next));

/** A .vcf file as a table, in which a row's number is its card's. */
export async function readCards(text: string, { language = 'pt' }: Limits): Promise<SheetRow[]> {
  const [{ default: Card }, { decode }, { default: iconv }] = await Promise.all([
    import('vcf'),
    import('libqp'),
    import('iconv-lite'),
  ]);
  const unbroken = text
    .trim()
    .replace(/\r\n?|\n/g, '\r\n')
    .replace(BROKEN_VALUE, (value) => value.replaceAll('=\r\n', ''));

  const cards = await Promise.try(() => Card.parse(unbroken)).catch(() =>
    Promise.reject(new Unreadable('ERR_SHEET_UNREADABLE')),
  );
  const rows = cards.map((card, place): SheetRow => {
    /** The parts of each value of a property. */
    const all = (name: string) =>
      [card.get(name) ?? []].flat().map((property) => {
        const {
          encoding = '',
          charset = 'utf-8',
          type = '',
        } = property as { encoding?: string; charset?: string; type?: unknown };
        const written = property.valueOf() || '';
        const isQuoted = /quoted-printable/i.test(`${encoding} ${String(type)}`);
        return (
          isQuoted
            ? iconv.decode(decode(written), iconv.encodingExists(charset) ? charset : 'utf-8')
            : written
        )
          .split(/(?<!\\);/)
          .map(unescaped);
      });
    const first = (name: string) => all(name)[0] ?? [];
    const [surname = '', given = '', middle = ''] = first('n');
    const [one = '', two = '', three = '', ...more] = all('tel').map(([number = '']) =>
      number.replace(/^tel:/i, ''),
    );
    const cells = [
      first('fn').join(';') || [given, middle, surname].join(' '),
      one,
      two,
      three,
      more.join(' ::: '),
      all('email').flat().join(' ::: '),
      first('org')[0] ?? '',
      (first('bday')[0] ?? '').replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'),
      first('adr')[3] ?? '',
      first('note').join(';'),
    ];
    return [place + 1, tidyRow(cells)];
  });
  return [[0, TITLES[language]], ...rows];
}
