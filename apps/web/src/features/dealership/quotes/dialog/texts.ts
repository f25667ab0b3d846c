import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  title: { pt: 'Orçamento para {name}', en: 'Quote for {name}', es: 'Presupuesto para {name}' },
  send: { pt: 'Enviar orçamento', en: 'Send quote', es: 'Enviar presupuesto' },
  downPayment: { pt: 'Entrada', en: 'Down payment', es: 'Entrada' },
  price: { pt: 'Preço negociado', en: 'Agreed price', es: 'Precio negociado' },
  start: {
    pt: 'Escolha uma moto para comparar as formas de pagamento.',
    en: 'Choose a motorcycle to compare the ways to pay.',
    es: 'Elige una moto para comparar las formas de pago.',
  },
  until: { pt: 'até {day}', en: 'until {day}', es: 'hasta el {day}' },
  picture: { pt: 'Ver imagem', en: 'See picture', es: 'Ver imagen' },
  noTable: {
    pt: 'Sem opções para esta moto.',
    en: 'No options for this motorcycle.',
    es: 'Sin opciones para esta moto.',
  },
  nothingLeft: {
    pt: 'A entrada não deixa nada a parcelar.',
    en: 'The down payment leaves nothing to pay in instalments.',
    es: 'La entrada no deja nada que pagar en cuotas.',
  },
  downOverPrice: {
    pt: 'A entrada não pode passar do preço.',
    en: 'The down payment cannot be above the price.',
    es: 'La entrada no puede superar el precio.',
  },
  doubtTitle: { pt: 'Enviar por {agreed}?', en: 'Send at {agreed}?', es: '¿Enviar por {agreed}?' },
  doubtText: {
    pt: 'O preço de tabela desta moto é {listed}. Confira se não sobrou ou faltou um dígito.',
    en: 'This motorcycle’s list price is {listed}. Check for a digit too many or too few.',
    es: 'El precio de lista de esta moto es {listed}. Revisa que no sobre ni falte un dígito.',
  },
  sendAnyway: { pt: 'Enviar assim mesmo', en: 'Send anyway', es: 'Enviar de todos modos' },
  installments: { pt: '{count}x de {each}', en: '{count} × {each}', es: '{count} cuotas de {each}' },
  total: { pt: 'Total {total}', en: 'Total {total}', es: 'Total {total}' },
  leastDown: { pt: 'Entrada mínima {amount}', en: 'At least {amount} down', es: 'Entrada mínima {amount}' },
  absurd: { pt: 'Confira a tabela', en: 'Check the table', es: 'Revisa la tabla' },
  chooseSome: {
    pt: 'Marque de 1 a {limit} opções.',
    en: 'Tick 1 to {limit} options.',
    es: 'Marca de 1 a {limit} opciones.',
  },
  keys: {
    pt: 'Enter avança, as setas escolhem, Espaço marca e Enter envia.',
    en: 'Enter moves on, the arrows choose, Space ticks and Enter sends.',
    es: 'Enter avanza, las flechas eligen, Espacio marca y Enter envía.',
  },
  preview: { pt: 'Ver a mensagem', en: 'See the message', es: 'Ver el mensaje' },
} satisfies Texts;
