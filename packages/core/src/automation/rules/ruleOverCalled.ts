import { defineAlertKind } from '../../accounts/alerts/index.ts';

export const ruleOverCalled = defineAlertKind('ruleOverCalled', {
  title: {
    pt: 'O endereço da regra {name} passou do limite do dia',
    en: 'The address of the rule {name} is past its daily limit',
    es: 'La dirección de la regla {name} pasó del límite del día',
  },
  text: {
    pt: 'Quem passa do limite não recebe mensagem. Se são clientes de verdade, aumente o limite. Se as chamadas vêm de uma loja, marque o endereço como secreto.',
    en: 'Those past the limit get no message. If they are real customers, raise the limit. If the calls come from a shop, mark the address as secret.',
    es: 'Quien pasa del límite no recibe mensaje. Si son clientes de verdad, sube el límite. Si las llamadas vienen de una tienda, marca la dirección como secreta.',
  },
  link: '/rules',
});
