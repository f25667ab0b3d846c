/** Which columns hold what, by their places. */
export interface Columns {
  numbers: number[];
  /** A whole name, or the first and middle ones. */
  names: number[];
  email?: number;
  surname?: number;
  organization?: number;
  areaCode?: number;
  countryCode?: number;
  tags?: number;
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

/** Which of a person's telephones it is, as Google and Outlook say. */
const WHICH_PHONE =
  /\b(?:home|business|work|other|comercial|residencial|outro|otro|trabalho|trabajo|casa|particular|fixo|fijo|\d)\b/g;

const keyOf = (plain: string) => plain.replace(FILLER, '').replaceAll(' ', '');
const rankOf = (title: string) => NUMBER_WORDS.findIndex((word) => word.test(keyOf(plainTitle(title))));

export const numberKindOf = (title: string) => (['whatsapp', 'mobile', 'phone'] as const)[rankOf(title)];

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
  const keys = whole.map(keyOf);
  const find = (pattern: RegExp, among = keys) => {
    const place = among.findIndex((key) => pattern.test(key));
    return place < 0 ? undefined : place;
  };

  const isNumberAt = (place: number) =>
    NUMBER_TITLE.test(keys[place] ?? '') ||
    (numberKindOf(titles[place] ?? '') !== undefined &&
      NUMBER_TITLE.test(keyOf(whole[place]?.replace(WHICH_PHONE, '') ?? '')));
  const numbers = [...keys.keys()].filter(isNumberAt);

  const firstName = find(/^(?:first|given|primeiro|primer)(?:name|nome|nombre)$/);
  const name = find(/^(?:nomes?|names?|nombres?)$/) ?? firstName ?? find(/^(?:client?e?|customer)$/, whole);
  const surname = find(/^(?:lastname|familyname|surname|sobrenome|apellidos?)$/);
  // "Contato" is the name where there is a number, and the number where there is a name.
  const contact = find(/^contac?to?$/, whole);
  const hasPhone = numbers.some((place) => numberKindOf(titles[place] ?? ''));
  if (!hasPhone && name !== undefined && contact !== undefined) numbers.push(contact);
  const isInParts = name !== undefined && name === firstName;
  const middleName = find(/^(?:middlename|additionalname|nomemeio|segundonome|segundonombre)$/);
  const names = name === undefined ? [contact] : isInParts ? [name, middleName] : [name];

  return {
    numbers,
    names: names.filter((place) => place !== undefined),
    email: find(/^(?:e?mails?|correo|correio)$/),
    surname: isInParts ? surname : undefined,
    organization: find(
      /^(?:organi[sz]ation(?:name)?|company(?:name)?|empresa|organizacao|organizacion|compania)$/,
    ),
    areaCode: find(/^(?:ddd|areacode|codigoarea|lada)$/),
    countryCode: find(/^(?:ddi|countrycode|cod(?:igo)?pais)$/),
    tags: find(/^(?:tags?|etiquetas?|labels|marcadores|groupmembership|categories|categorias)$/),
  };
}
