import type { Texts } from '../../../ui/index.ts';

export const callTexts = {
  address: { pt: 'Endereço', en: 'Address', es: 'Dirección' },
  addressOf: { pt: 'Endereço de {name}', en: 'Address of {name}', es: 'Dirección de {name}' },
  addressLater: {
    pt: 'O endereço aparece quando você salvar a regra.',
    en: 'The address shows once you save the rule.',
    es: 'La dirección aparece al guardar la regla.',
  },
  addressHint: {
    pt: 'Cole-o no webhook do seu formulário ou da sua loja.',
    en: 'Paste it into the webhook of your form or your shop.',
    es: 'Pégala en el webhook de tu formulario o de tu tienda.',
  },
  ownForm: {
    pt: 'Ou ponha este formulário no seu site',
    en: 'Or put this form on your site',
    es: 'O pon este formulario en tu sitio',
  },
  formName: { pt: 'Nome', en: 'Name', es: 'Nombre' },
  send: { pt: 'Enviar', en: 'Send', es: 'Enviar' },
  received: {
    pt: 'A última chamada trouxe: {fields}',
    en: 'The latest call had: {fields}',
    es: 'La última llamada trajo: {fields}',
  },
  nothingYet: {
    pt: 'Faça um envio de teste, mesmo com a regra desligada, e os campos dele passam a ser oferecidos como variáveis.',
    en: 'Send a test, even with the rule off, and its fields are then offered as variables.',
    es: 'Haz un envío de prueba, incluso con la regla desactivada, y sus campos se ofrecerán como variables.',
  },
  isOff: {
    pt: 'Enquanto a regra está desligada, as chamadas são recusadas.',
    en: 'While the rule is off, calls are refused.',
    es: 'Mientras la regla está desactivada, las llamadas se rechazan.',
  },
  turnOn: { pt: 'Ligar', en: 'Turn on', es: 'Activar' },
  renew: { pt: 'Trocar o endereço', en: 'Renew the address', es: 'Cambiar la dirección' },
  renewWarning: {
    pt: 'O endereço atual para na hora. Cole o novo no formulário ou na loja.',
    en: 'The present address stops at once. Paste the new one into the form or the shop.',
    es: 'La dirección actual se detiene al instante. Pega la nueva en el formulario o en la tienda.',
  },
  numberField: { pt: 'Campo do telefone', en: 'Phone field', es: 'Campo del teléfono' },
  emailField: { pt: 'Campo do e-mail', en: 'E-mail field', es: 'Campo del correo' },
  nameField: { pt: 'Campo do nome', en: 'Name field', es: 'Campo del nombre' },
  valueField: { pt: 'Campo do valor do negócio', en: 'Deal value field', es: 'Campo del valor del negocio' },
  automatic: { pt: 'Automático', en: 'Automatic', es: 'Automático' },
  onlyIfField: { pt: 'Só se o campo', en: 'Only if the field', es: 'Solo si el campo' },
  onlyIfValue: { pt: 'For igual a', en: 'Is equal to', es: 'Es igual a' },
  optional: { pt: 'Opcional', en: 'Optional', es: 'Opcional' },
  callsPerDay: { pt: 'Limite por dia', en: 'Daily limit', es: 'Límite por día' },
  callsPerDayHint: {
    pt: 'Depois disso, não escreve ao cliente e avisa você.',
    en: 'Past it, it writes to no customer, and alerts you.',
    es: 'Después, no escribe al cliente y te avisa.',
  },
  thanksUrl: { pt: 'Página de agradecimento', en: 'Thank-you page', es: 'Página de agradecimiento' },
  isSecret: { pt: 'O endereço é secreto', en: 'The address is secret', es: 'La dirección es secreta' },
  isSecretHint: {
    pt: 'Para uma loja: repete os links dela, substitui dados do contato e não limita por IP. Nunca para um formulário que qualquer um preenche.',
    en: 'For a shop: it repeats its links, replaces a contact’s details and sets no limit by IP. Never for a form that anybody can fill in.',
    es: 'Para una tienda: repite sus enlaces, reemplaza datos del contacto y no limita por IP. Nunca para un formulario que cualquiera puede rellenar.',
  },
} satisfies Texts;
