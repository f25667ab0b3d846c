import { defineAlertKind } from '../../accounts/alerts/index.ts';

export const ruleOverCalled = defineAlertKind('ruleOverCalled', {
  title: {
    pt: 'O endereço da regra {name} está recusando chamadas',
    en: 'The address of the rule {name} is refusing calls',
    es: 'La dirección de la regla {name} está rechazando llamadas',
  },
  text: {
    pt: 'Ele chegou ao limite do dia. Se são clientes de verdade, aumente o limite. Se não, troque o endereço.',
    en: 'It has reached its daily limit. If these are real customers, raise the limit. If not, renew the address.',
    es: 'Llegó a su límite del día. Si son clientes de verdad, sube el límite. Si no, cambia la dirección.',
  },
  link: '/rules',
});
