import type { z } from 'zod';
import { fillText, type Language, type TextValues, type Translated } from '../language/index.ts';

const causes = {
  required: { pt: 'Obrigatório', en: 'Required', es: 'Obligatorio' },
  tooShort: {
    pt: 'Muito curto: use {limit} caracteres ou mais',
    en: 'Too short: use {limit} characters or more',
    es: 'Muy corto: usa {limit} caracteres o más',
  },
  tooLong: {
    pt: 'Muito longo: use até {limit} caracteres',
    en: 'Too long: use up to {limit} characters',
    es: 'Muy largo: usa hasta {limit} caracteres',
  },
  tooSmall: { pt: 'O mínimo é {limit}', en: 'The minimum is {limit}', es: 'El mínimo es {limit}' },
  tooBig: { pt: 'O máximo é {limit}', en: 'The maximum is {limit}', es: 'El máximo es {limit}' },
  email: { pt: 'E-mail inválido', en: 'Invalid email', es: 'Correo no válido' },
  format: { pt: 'Formato inválido', en: 'Invalid format', es: 'Formato no válido' },
  type: {
    pt: 'Tipo errado: esperava-se {expected}',
    en: 'Wrong type: expected {expected}',
    es: 'Tipo incorrecto: se esperaba {expected}',
  },
  choice: {
    pt: 'Use um destes valores: {values}',
    en: 'Use one of: {values}',
    es: 'Usa uno de estos valores: {values}',
  },
  payerName: {
    pt: 'O nome completo é obrigatório',
    en: 'The full name is required',
    es: 'El nombre completo es obligatorio',
  },
  street: {
    pt: 'O Endereço é obrigatório',
    en: 'The address is required',
    es: 'La dirección es obligatoria',
  },
  city: { pt: 'Cidade é obrigatória', en: 'The city is required', es: 'La ciudad es obligatoria' },
  zipCode: { pt: 'CEP é obrigatório', en: 'The postcode is required', es: 'El código postal es obligatorio' },
  country: { pt: 'País é obrigatório', en: 'The country is required', es: 'El país es obligatorio' },
  taxId: { pt: 'CPF ou CNPJ inválido', en: 'Invalid CPF or CNPJ', es: 'CPF o CNPJ no válido' },
  timeZone: { pt: 'Fuso horário desconhecido', en: 'Unknown time zone', es: 'Zona horaria desconocida' },
  countryCode: {
    pt: 'Use de 1 a 3 dígitos, como 55',
    en: 'Use 1 to 3 digits, such as 55',
    es: 'Usa de 1 a 3 dígitos, como 55',
  },
  timeOfDay: { pt: 'Use HH:MM, como 08:30', en: 'Use HH:MM, such as 08:30', es: 'Usa HH:MM, como 08:30' },
  holidays: {
    pt: 'Use datas como 2027-03-26, ou 12-25 para todo ano',
    en: 'Use dates such as 2027-03-26, or 12-25 for every year',
    es: 'Usa fechas como 2027-03-26, o 12-25 para todos los años',
  },
  optionNumber: {
    pt: 'Use um número de 1 a 999',
    en: 'Use a number from 1 to 999',
    es: 'Usa un número del 1 al 999',
  },
  minutes: {
    pt: 'Use um número inteiro de minutos, até 99999',
    en: 'Use a whole number of minutes, up to 99999',
    es: 'Usa un número entero de minutos, hasta 99999',
  },
  money: {
    pt: 'Escreva o valor com os centavos, como 1.234,00',
    en: 'Write the amount with its cents, such as 1234.00',
    es: 'Escribe el importe con los centavos, como 1.234,00',
  },
  phone: {
    pt: 'Escreva o telefone com DDD',
    en: 'Write the phone number with its area code',
    es: 'Escribe el teléfono con su código de área',
  },
  video: {
    pt: 'Cole um link do YouTube ou o código do vídeo',
    en: 'Paste a YouTube link or the video’s code',
    es: 'Pega un enlace de YouTube o el código del video',
  },
  passwordBytes: {
    pt: 'Muito longa: use menos acentos ou símbolos',
    en: 'Too long: use fewer accents or symbols',
    es: 'Muy larga: usa menos acentos o símbolos',
  },
  strongPassword: {
    pt: 'Sua senha precisa ter no mínimo 8 caracteres, sendo uma letra maiúscula, uma minúscula e um número.',
    en: 'Your password needs at least 8 characters, with an upper-case letter, a lower-case letter and a digit.',
    es: 'Tu contraseña necesita al menos 8 caracteres, con una mayúscula, una minúscula y un número.',
  },
  passwordsDiffer: {
    pt: 'As senhas não correspondem',
    en: 'The passwords do not match',
    es: 'Las contraseñas no coinciden',
  },
  promptQueue: { pt: 'Informe a fila', en: 'Choose the queue', es: 'Indica la cola' },
  metaId: {
    pt: 'Copie a identificação como a Meta a mostra. Ela não é o telefone',
    en: 'Copy the ID as Meta shows it. It is not the phone number',
    es: 'Copia el identificador como lo muestra Meta. No es el teléfono',
  },
  shortMessage: { pt: 'Mensagem muito curta', en: 'Message too short', es: 'Mensaje muy corto' },
  shortName: { pt: 'nome muito curto', en: 'name too short', es: 'nombre muy corto' },
  variableTaken: {
    pt: 'Este atalho já existe',
    en: 'This shortcut already exists',
    es: 'Este atajo ya existe',
  },
  unknownVariable: {
    pt: 'A variável {name} não existe',
    en: 'There is no variable {name}',
    es: 'La variable {name} no existe',
  },
  chatTitle: {
    pt: 'Por favor, preencha o título da conversa.',
    en: 'Please give the chat a title.',
    es: 'Por favor, escribe el título de la conversación.',
  },
  chatUsers: {
    pt: 'Por favor, selecione pelo menos um usuário.',
    en: 'Please choose at least one user.',
    es: 'Por favor, elige al menos un usuario.',
  },
  url: {
    pt: 'Use um endereço que comece com https:// ou http://, sem usuário e senha',
    en: 'Use an address that starts with https:// or http://, with no user or password',
    es: 'Usa una dirección que empiece por https:// o http://, sin usuario ni contraseña',
  },
  token: {
    pt: 'Use letras, números e símbolos, sem espaços nem acentos',
    en: 'Use letters, digits and symbols, with no spaces or accents',
    es: 'Usa letras, números y símbolos, sin espacios ni acentos',
  },
} satisfies Record<string, Translated>;

/** One of those above, or wording that loads with its own feature. */
export type Cause = keyof typeof causes | Translated;

type Issue = z.core.$ZodRawIssue | z.core.$ZodIssue;

function causeOf(issue: Issue, input: unknown): [Cause, TextValues?] {
  const hasOwnWords = issue.code === 'custom' && issue.params?.whenEmpty === true;
  if (input === undefined || (input === '' && !hasOwnWords)) return ['required'];
  switch (issue.code) {
    case 'too_small': {
      const limit = Number(issue.minimum) + (issue.inclusive === false ? 1 : 0);
      return [issue.origin === 'string' ? 'tooShort' : 'tooSmall', { limit }];
    }
    case 'too_big':
      return [issue.origin === 'string' ? 'tooLong' : 'tooBig', { limit: Number(issue.maximum) }];
    case 'invalid_type':
      return ['type', { expected: issue.expected }];
    case 'invalid_value':
      return ['choice', { values: issue.values.map(String).join(', ') }];
    case 'invalid_format':
      return [issue.format === 'email' ? 'email' : 'format'];
    case 'invalid_union': {
      // Our unions put the usual form first and the tolerated ones after it.
      const first = issue.errors[0]?.[0];
      return first ? causeOf(first, input) : ['format'];
    }
    case 'custom':
      return [
        (issue.params?.cause as Cause | undefined) ?? 'format',
        issue.params?.values as TextValues | undefined,
      ];
    default:
      return ['format'];
  }
}

/** For `schema.safeParse(value, inLanguage('pt'))`, in the API and in forms alike. */
export const inLanguage = (language: Language): { error: z.core.$ZodErrorMap } => ({
  error(issue) {
    const [cause, values] = causeOf(issue, issue.input);
    return fillText((typeof cause === 'string' ? causes[cause] : cause)[language], values);
  },
});
