import type { Translated } from '@balcao/contracts';

/** All that customers read which their company did not write. */
export const wording = {
  back: { pt: 'Voltar', en: 'Back', es: 'Volver' },
  mainMenu: { pt: 'Menu inicial', en: 'Main menu', es: 'Menú principal' },
  otherQueue: {
    pt: 'Para escolher outro setor, envie *#*.',
    en: 'To choose another department, send *#*.',
    es: 'Para elegir otro sector, envía *#*.',
  },
  choiceGone: {
    pt: 'Essa opção não está mais disponível.',
    en: 'That option is no longer available.',
    es: 'Esa opción ya no está disponible.',
  },
  accepted: {
    pt: '{{ms}}, {{name}}! Sou *{agent}* e vou cuidar do seu atendimento.',
    en: 'Hello, {{name}}! I am *{agent}*, and I will be helping you.',
    es: '¡Hola, {{name}}! Soy *{agent}* y voy a atenderte.',
  },
  toQueue: {
    pt: 'Passamos sua conversa para o setor *{queue}*. Aguarde um instante.',
    en: 'We have passed your conversation to *{queue}*. One moment, please.',
    es: 'Pasamos tu conversación al sector *{queue}*. Espera un momento.',
  },
  toAgent: {
    pt: 'Passamos sua conversa para *{agent}*. Aguarde um instante.',
    en: 'We have passed your conversation to *{agent}*. One moment, please.',
    es: 'Pasamos tu conversación a *{agent}*. Espera un momento.',
  },
  toBoth: {
    pt: 'Passamos sua conversa para *{agent}*, do setor *{queue}*. Aguarde um instante.',
    en: 'We have passed your conversation to *{agent}*, in *{queue}*. One moment, please.',
    es: 'Pasamos tu conversación a *{agent}*, del sector *{queue}*. Espera un momento.',
  },
  noCalls: {
    pt: 'Não atendemos chamadas por este número. Escreva para nós, por favor.',
    en: 'We do not take calls on this number. Please write to us.',
    es: 'No atendemos llamadas en este número. Escríbenos, por favor.',
  },
  ratingRequest: { pt: 'Como foi o atendimento?', en: 'How was our service?', es: '¿Cómo fue la atención?' },
  score1: { pt: 'Insatisfeito', en: 'Unsatisfied', es: 'Insatisfecho' },
  score2: { pt: 'Satisfeito', en: 'Satisfied', es: 'Satisfecho' },
  score3: { pt: 'Muito satisfeito', en: 'Very satisfied', es: 'Muy satisfecho' },
} satisfies Record<string, Translated>;

/** On the button that opens a list. */
export const optionsLabel: Translated = { pt: 'Ver opções', en: 'See options', es: 'Ver opciones' };

/** When a bot fails. */
export const personComing: Translated = {
  pt: 'Não consegui responder agora. Uma pessoa da nossa equipe vai continuar seu atendimento.',
  en: 'I could not answer just now. One of our team will take it from here.',
  es: 'No pude responder ahora. Una persona de nuestro equipo seguirá con tu atención.',
};
