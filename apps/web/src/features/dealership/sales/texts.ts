import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Relatório de vendas', en: 'Sales report', es: 'Informe de ventas' },
  description: {
    pt: 'Um orçamento conta no dia em que foi enviado; uma venda, no dia em que foi marcada.',
    en: 'A quote counts on the day it was sent; a sale, on the day it was marked.',
    es: 'Un presupuesto cuenta el día en que se envió; una venta, el día en que se marcó.',
  },
  conversations: { pt: 'Conversas', en: 'Conversations', es: 'Conversaciones' },
  quotes: { pt: 'Orçamentos', en: 'Quotes', es: 'Presupuestos' },
  sales: { pt: 'Vendas', en: 'Sales', es: 'Ventas' },
  lost: { pt: 'Perdidos', en: 'Lost', es: 'Perdidos' },
  revenue: { pt: 'Valor vendido', en: 'Amount sold', es: 'Importe vendido' },
  byOrigin: { pt: 'Por origem', en: 'By origin', es: 'Por origen' },
  byMotorcycle: { pt: 'Por moto', en: 'By motorcycle', es: 'Por moto' },
  bySeller: { pt: 'Por vendedor', en: 'By seller', es: 'Por vendedor' },
  byStore: { pt: 'Por loja', en: 'By store', es: 'Por tienda' },
  name: { pt: 'Nome', en: 'Name', es: 'Nombre' },
  ad: { pt: 'Anúncio', en: 'Ad', es: 'Anuncio' },
  campaign: { pt: 'Campanha', en: 'Campaign', es: 'Campaña' },
  direct: { pt: 'Contato direto', en: 'Direct contact', es: 'Contacto directo' },
  unnamed: { pt: 'Não informado', en: 'Not given', es: 'Sin indicar' },
} satisfies Texts;
