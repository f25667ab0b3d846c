import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Relatório de vendas', en: 'Sales report', es: 'Informe de ventas' },
  description: {
    pt: 'Uma venda conta no dia em que foi ganha; o dinheiro, no dia em que chegou. Clique em um número para ver os negócios.',
    en: 'A sale counts on the day it was won; money, on the day it came. Click a figure to see its deals.',
    es: 'Una venta cuenta el día en que se ganó; el dinero, el día en que llegó. Haz clic en una cifra para ver sus negocios.',
  },
  pipeline: { pt: 'Funil', en: 'Pipeline', es: 'Embudo' },
  all: { pt: 'Todos', en: 'All', es: 'Todos' },
  export: { pt: 'Exportar', en: 'Export', es: 'Exportar' },
  created: { pt: 'Criados', en: 'Created', es: 'Creados' },
  won: { pt: 'Ganhos', en: 'Won', es: 'Ganados' },
  lost: { pt: 'Perdidos', en: 'Lost', es: 'Perdidos' },
  wonValue: { pt: 'Valor vendido', en: 'Amount sold', es: 'Importe vendido' },
  received: { pt: 'Recebido', en: 'Received', es: 'Recibido' },
  funnel: { pt: 'Conversão: {name}', en: 'Conversion: {name}', es: 'Conversión: {name}' },
  daysToWin: { pt: 'Tempo até ganhar', en: 'Time to win', es: 'Tiempo hasta ganar' },
  firstDay: { pt: 'Menos de 1 dia', en: 'Under 1 day', es: 'Menos de 1 día' },
  days: { pt: '{from} a {to} dias', en: '{from} to {to} days', es: '{from} a {to} días' },
  daysOrMore: { pt: '{from} dias ou mais', en: '{from} days or more', es: '{from} días o más' },
  lossReasons: { pt: 'Motivos de perda', en: 'Reasons for losses', es: 'Motivos de pérdida' },
  byOrigin: { pt: 'Por origem', en: 'By origin', es: 'Por origen' },
  bySeller: { pt: 'Por vendedor', en: 'By seller', es: 'Por vendedor' },
  byStore: { pt: 'Por loja', en: 'By store', es: 'Por tienda' },
  byProduct: { pt: 'Por produto', en: 'By product', es: 'Por producto' },
  unnamed: { pt: 'Não informado', en: 'Not given', es: 'Sin indicar' },
} satisfies Texts;
