import type { Texts } from '../../../ui/index.ts';

export const texts = {
  quotes: { pt: 'Orçamentos', en: 'Quotes', es: 'Presupuestos' },
  open: { pt: 'Em aberto', en: 'Open', es: 'Abierto' },
  won: { pt: 'Ganho', en: 'Won', es: 'Ganado' },
  lost: { pt: 'Perdido', en: 'Lost', es: 'Perdido' },
  void: { pt: 'Anulado', en: 'Void', es: 'Anulado' },
  voidHint: {
    pt: 'Anulado, ele não conta no relatório. Se o cliente já o recebeu, apague a mensagem na conversa ou envie o orçamento certo.',
    en: 'Void, it does not count in the report. If the customer already has it, delete the message in the chat or send the right quote.',
    es: 'Anulado, no cuenta en el informe. Si el cliente ya lo recibió, borra el mensaje en el chat o envía el presupuesto correcto.',
  },
  changed: {
    pt: 'Um colega mudou este orçamento, que agora está “{outcome}”. Confira e salve de novo.',
    en: 'A colleague has changed this quote, which is now “{outcome}”. Check it and save again.',
    es: 'Un colega cambió este presupuesto, que ahora está “{outcome}”. Revísalo y guarda de nuevo.',
  },
  outcome: { pt: 'Resultado', en: 'Outcome', es: 'Resultado' },
  seller: { pt: 'Vendedor', en: 'Seller', es: 'Vendedor' },
  store: { pt: 'Loja', en: 'Store', es: 'Tienda' },
  none: { pt: 'Não informado', en: 'Not given', es: 'Sin indicar' },
  sentOn: { pt: 'Enviado em {date}', en: 'Sent on {date}', es: 'Enviado el {date}' },
  ad: { pt: 'anúncio “{name}”', en: 'ad “{name}”', es: 'anuncio “{name}”' },
  campaign: { pt: 'campanha “{name}”', en: 'campaign “{name}”', es: 'campaña “{name}”' },
  saved: { pt: 'Orçamento atualizado.', en: 'Quote updated.', es: 'Presupuesto actualizado.' },
} satisfies Texts;
