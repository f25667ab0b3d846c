import type { Translated } from '@balcao/contracts';

export const wording = {
  ask: {
    pt: 'Para receber a segunda via, envie o CPF ou CNPJ do titular.',
    en: 'For a copy of your bill, send the account holder’s CPF or CNPJ.',
    es: 'Para recibir la copia de tu factura, envía el CPF o CNPJ del titular.',
  },
  invalid: {
    pt: 'Este CPF ou CNPJ não é válido. Confira e envie de novo.',
    en: 'That CPF or CNPJ is not valid. Check it and send it again.',
    es: 'Ese CPF o CNPJ no es válido. Revísalo y envíalo de nuevo.',
  },
  noCustomer: {
    pt: 'Não encontramos um cadastro com este documento e este telefone. Um atendente vai ajudar você.',
    en: 'We found no account with that document and this phone. One of our team will help you.',
    es: 'No encontramos una cuenta con ese documento y este teléfono. Un agente te va a ayudar.',
  },
  toPeople: {
    pt: 'Não consegui localizar seu cadastro. Um atendente vai ajudar você.',
    en: 'I could not find your account. One of our team will help you.',
    es: 'No pude encontrar tu cuenta. Un agente te va a ayudar.',
  },
  noBill: {
    pt: 'Você não tem nenhuma fatura em aberto.',
    en: 'You have no open bill.',
    es: 'No tienes ninguna factura pendiente.',
  },
  open: {
    pt: 'Sua fatura de *{value}* vence em {date}.',
    en: 'Your bill of *{value}* is due on {date}.',
    es: 'Tu factura de *{value}* vence el {date}.',
  },
  overdue: {
    pt: 'Sua fatura de *{value}* venceu em {date}.',
    en: 'Your bill of *{value}* was due on {date}.',
    es: 'Tu factura de *{value}* venció el {date}.',
  },
  moreOverdue: {
    pt: 'Outras faturas vencidas: {count}.',
    en: 'Other overdue bills: {count}.',
    es: 'Otras facturas vencidas: {count}.',
  },
  pix: { pt: 'Pix copia e cola:', en: 'Pix code to copy:', es: 'Código Pix para copiar:' },
  boleto: { pt: 'Linha digitável do boleto:', en: 'Boleto number:', es: 'Número del boleto:' },
} satisfies Record<string, Translated>;
