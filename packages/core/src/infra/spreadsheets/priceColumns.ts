import { plainTitle } from './reader/columns.ts';
import type { HeaderPatterns } from './reader/protocol.ts';

const FILLER =
  /\b(?:d[aeo]|del|of|the|em|en|in|r|brl|reais|moto|motocicleta|motorcycle|produto|producto|product)\b/g;

const PRICE = '(?:pre[cs]i?os?|prices?|valor(?:es)?|value|vlr)';

/** The likeliest first. */
const CRM_IDS = [/^(?:id|cod|codigo)?crm(?:id|code)?$/, /^(?:cod|codigo|code|sku|ref|referencia)$/, /^id$/];
const NAMES = [/^(?:nome|name|nombre)$/, /^(?:modelo|model)$/, /^(?:descricao|description|descripcion)$/];
const PRODUCT = [/^(?:moto|motocicleta|motorcycle|produc?to|product|item|servico|servicio|service)$/];
const MINIMUM = new RegExp(`^${PRICE}?min(?:imo|imum)?${PRICE}?$`);
const PRICES = [
  new RegExp(`^(?:nov[oa]|nuevo|new)${PRICE}$|^${PRICE}(?:nov[oa]|nuevo)$`),
  new RegExp(`^${PRICE}$`),
  new RegExp(
    `^(?:list|sale|selling|retail|unit)${PRICE}$|^${PRICE}(?:venda|venta|tabela|lista|publico|sugerido|atual|actual|unitario|avista)$`,
  ),
];

const anyOf = (patterns: RegExp[]) => patterns.map(({ source }) => source).join('|');

export const priceHeader: HeaderPatterns = {
  filler: FILLER.source,
  required: [anyOf(CRM_IDS), anyOf(PRICES)],
  optional: [anyOf([...NAMES, ...PRODUCT])],
  whenMissing: 'ERR_PRICE_LIST_HAS_NO_HEADER',
};

export const productHeader: HeaderPatterns = {
  filler: FILLER.source,
  required: [anyOf([...NAMES, ...PRODUCT]), anyOf(PRICES)],
  optional: [anyOf(CRM_IDS)],
  whenMissing: 'ERR_PRODUCT_LIST_HAS_NO_HEADER',
};

/** Reads a price list's header in Portuguese, English or Spanish. Of `prices`, more than one is a doubt. */
export function priceColumnsOf(titles: string[]) {
  const whole = titles.map(plainTitle);
  const keys = whole.map((title) => title.replace(FILLER, '').replaceAll(' ', ''));
  const placesOf = (patterns: RegExp[], among = keys) =>
    patterns
      .map((pattern) => [...among.keys()].filter((place) => pattern.test(among[place] ?? '')))
      .find((places) => places.length > 0) ?? [];
  return {
    crmId: placesOf(CRM_IDS)[0],
    name: placesOf(NAMES)[0] ?? placesOf(PRODUCT, whole)[0],
    minimum: placesOf([MINIMUM])[0],
    prices: placesOf(PRICES),
  };
}
