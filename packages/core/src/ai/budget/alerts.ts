import { defineAlertKind } from '../../accounts/alerts/index.ts';

export const aiBudgetLow = defineAlertKind('aiBudgetLow', {
  title: {
    pt: 'Os tokens de IA do mês estão acabando',
    en: 'The month’s AI tokens are running out',
    es: 'Los tokens de IA del mes se están acabando',
  },
  text: {
    pt: 'A empresa já usou 80% do limite mensal. Quando ele acabar, a IA para e a equipe atende.',
    en: 'The company has used 80% of its monthly cap. Once it is reached, the AI stops and the team answers.',
    es: 'La empresa ya usó el 80% del límite mensual. Cuando se acabe, la IA se detiene y atiende el equipo.',
  },
  link: '/ai-usage',
  isWatched: true,
});

export const aiBudgetSpent = defineAlertKind('aiBudgetSpent', {
  title: {
    pt: 'A IA chegou ao limite mensal de tokens',
    en: 'The AI has reached its monthly cap of tokens',
    es: 'La IA alcanzó su límite mensual de tokens',
  },
  text: {
    pt: 'Os clientes vão para a equipe até o mês virar, ou até você aumentar o limite.',
    en: 'Its customers go to the team until the month ends, or until you raise the cap.',
    es: 'Los clientes pasan al equipo hasta que termine el mes, o hasta que subas el límite.',
  },
  link: '/ai-usage',
  isWatched: true,
});
