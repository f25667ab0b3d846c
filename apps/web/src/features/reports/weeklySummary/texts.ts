import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: {
    pt: 'Resumo semanal por e-mail',
    en: 'Weekly summary by e-mail',
    es: 'Resumen semanal por correo',
  },
  hint: {
    pt: 'Toda segunda de manhã, os números da semana anterior, em {email}.',
    en: "Each Monday morning, last week's figures, to {email}.",
    es: 'Cada lunes por la mañana, las cifras de la semana anterior, en {email}.',
  },
  stop: { pt: 'Parar de receber', en: 'Stop sending it', es: 'Dejar de recibirlo' },
  stopped: {
    pt: 'Você não receberá mais o resumo. Para voltar, ligue-o no Dashboard.',
    en: 'You will get no more summaries. To start again, turn it on at the Dashboard.',
    es: 'No recibirás más el resumen. Para volver, actívalo en el Panel.',
  },
} satisfies Texts;
