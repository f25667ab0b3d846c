/** Which columns hold what, by their places. */
export interface Columns {
  /** The likeliest first. */
  numbers: number[];
  /** A whole name, or its parts in order. */
  names: number[];
  email?: number;
  areaCode?: number;
}

/** Words that change nothing: "Nome do cliente" is "nome". */
const FILLER =
  /\b(?:d[aeo]|del|of|the|s|client?e?|customer|contac?to?|complet[oa]|full|principal|primary|value|1|address|endereco|direccion|eletronico|electronico|(?:com|con|c) ddd)\b/g;

// A bare "número" comes last, since beside a telephone it is the number of a house.
const NUMBER_WORDS = [
  /whats(?:app)?|wpp|zap/,
  /celular(?:es)?|cel|movil|mobile|cell(?:phone)?|telemovel/,
  /telefones?|telefonos?|(?:tele)?phones?|fone|tel/,
  /numeros?|numbers?|num|nro|no?/,
];
const NUMBER_TITLE = new RegExp(`^(?:${NUMBER_WORDS.map(({ source }) => source).join('|')})+$`);

export const plainTitle = (title: string) =>
  title
    .slice(0, 60)
    .replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim();

/** Reads a header in Portuguese, English or Spanish, whatever its case, accents and order. */
export function columnsOf(titles: string[]): Columns {
  const whole = titles.map(plainTitle);
  const keys = whole.map((title) => title.replace(FILLER, '').replaceAll(' ', ''));
  const find = (pattern: RegExp, among = keys) => {
    const place = among.findIndex((key) => pattern.test(key));
    return place < 0 ? undefined : place;
  };

  const rankOf = (place: number) => NUMBER_WORDS.findIndex((word) => word.test(keys[place] ?? ''));
  const numbers = [...keys.keys()]
    .filter((place) => NUMBER_TITLE.test(keys[place] ?? ''))
    .toSorted((one, other) => rankOf(one) - rankOf(other));

  const firstName = find(/^(?:first|given|primeiro|primer)(?:name|nome|nombre)$/);
  const name = find(/^(?:nomes?|names?|nombres?)$/) ?? firstName ?? find(/^(?:client?e?|customer)$/, whole);
  const surname = find(/^(?:lastname|familyname|surname|sobrenome|apellidos?)$/);
  // "Contato" is the name where there is a number, and the number where there is a name.
  const contact = find(/^contac?to?$/, whole);
  if (numbers.length === 0 && name !== undefined && contact !== undefined) numbers.push(contact);
  const names = name === undefined ? [contact] : name === firstName ? [name, surname] : [name];

  return {
    numbers,
    names: names.filter((place) => place !== undefined),
    email: find(/^(?:e?mails?|correo|correio)$/),
    areaCode: find(/^(?:ddd|areacode|codigoarea)$/),
  };
}
