import type { Texts } from '../../ui/index.ts';

export const texts = {
  quotes: { pt: 'Orçamentos', en: 'Quotes', es: 'Presupuestos' },
  open: { pt: 'Em aberto', en: 'Open', es: 'Abierto' },
  won: { pt: 'Ganho', en: 'Won', es: 'Ganado' },
  lost: { pt: 'Perdido', en: 'Lost', es: 'Perdido' },
  outcome: { pt: 'Resultado', en: 'Outcome', es: 'Resultado' },
  seller: { pt: 'Vendedor', en: 'Seller', es: 'Vendedor' },
  store: { pt: 'Loja', en: 'Store', es: 'Tienda' },
  none: { pt: 'Não informado', en: 'Not given', es: 'Sin indicar' },
  sentOn: { pt: 'Enviado em {date}', en: 'Sent on {date}', es: 'Enviado el {date}' },
  ad: { pt: 'anúncio “{name}”', en: 'ad “{name}”', es: 'anuncio “{name}”' },
  campaign: { pt: 'campanha “{name}”', en: 'campaign “{name}”', es: 'campaña “{name}”' },
  saved: { pt: 'Orçamento atualizado.', en: 'Quote updated.', es: 'Presupuesto actualizado.' },
} satisfies Texts;
