import type { ColumnRole, TextEncoding } from '@balcao/contracts';
import { sharedTexts, type Texts } from '../../../../ui/index.ts';

export const texts = {
  reading: { pt: 'Lendo o arquivo…', en: 'Reading the file…', es: 'Leyendo el archivo…' },
  rows: { pt: 'Linhas: {count}', en: 'Rows: {count}', es: 'Filas: {count}' },
  sheets: { pt: 'Abas', en: 'Sheets', es: 'Hojas' },
  column: { pt: 'Coluna', en: 'Column', es: 'Columna' },
  untitled: { pt: 'Coluna {place}', en: 'Column {place}', es: 'Columna {place}' },
  meaning: { pt: 'Importar como', en: 'Import as', es: 'Importar como' },
  meaningOf: { pt: 'Importar {name} como', en: 'Import {name} as', es: 'Importar {name} como' },
  field: { pt: 'Campo: {name}', en: 'Field: {name}', es: 'Campo: {name}' },
  newField: { pt: 'Novo campo: {type}', en: 'New field: {type}', es: 'Nuevo campo: {type}' },
  listColumn: { pt: 'Coluna da lista', en: 'A column of the list', es: 'Columna de la lista' },
  people: { pt: 'Como algumas linhas ficam', en: 'How some rows come out', es: 'Cómo quedan algunas filas' },
  noNumber: {
    pt: 'Escolha a coluna do número. Sem ela, estas linhas ficam de fora.',
    en: 'Choose the column of the number. Without one, these rows are left out.',
    es: 'Elige la columna del número. Sin ella, estas filas quedan fuera.',
  },
  updates: {
    pt: 'Quem já existe é atualizado. Uma célula vazia não apaga nada.',
    en: 'Known numbers are updated. An empty cell erases nothing.',
    es: 'Quien ya existe se actualiza. Una celda vacía no borra nada.',
  },
  encoding: { pt: 'Acentos errados?', en: 'Wrong accents?', es: '¿Acentos mal?' },
  automatic: { pt: 'Automático', en: 'Automatic', es: 'Automático' },
  back: { pt: 'Outro arquivo', en: 'Another file', es: 'Otro archivo' },
  start: { pt: 'Importar', en: 'Import', es: 'Importar' },
} satisfies Texts;

export const roleNames: Texts<Exclude<ColumnRole, 'field'>> = {
  name: sharedTexts.name,
  surname: { pt: 'Sobrenome', en: 'Surname', es: 'Apellido' },
  organization: {
    pt: 'Empresa, se faltar o nome',
    en: 'Company, if there is no name',
    es: 'Empresa, si falta el nombre',
  },
  number: { pt: 'Número', en: 'Number', es: 'Número' },
  areaCode: { pt: 'DDD', en: 'Area code', es: 'Código de área' },
  countryCode: { pt: 'Código do país', en: 'Country code', es: 'Código de país' },
  email: sharedTexts.email,
  tags: { pt: 'Tags', en: 'Tags', es: 'Etiquetas' },
  ignore: { pt: 'Não importar', en: 'Leave out', es: 'No importar' },
};

export const encodingNames: Record<TextEncoding, string> = {
  'utf-8': 'UTF-8',
  'windows-1252': 'Windows',
  macintosh: 'Macintosh',
  cp850: 'MS-DOS',
};
