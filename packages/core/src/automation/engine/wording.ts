import type { AnswerType, Translated } from '@balcao/contracts';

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
  handingOver: {
    pt: 'Uma pessoa da nossa equipe vai continuar seu atendimento.',
    en: 'One of our team will take it from here.',
    es: 'Una persona de nuestro equipo seguirá con tu atención.',
  },
  /** Only agents read this one. */
  answers: { pt: 'Respostas do cliente', en: "The customer's answers", es: 'Respuestas del cliente' },
  ratingRequest: { pt: 'Como foi o atendimento?', en: 'How was our service?', es: '¿Cómo fue la atención?' },
  score1: { pt: 'Insatisfeito', en: 'Unsatisfied', es: 'Insatisfecho' },
  score2: { pt: 'Satisfeito', en: 'Satisfied', es: 'Satisfecho' },
  score3: { pt: 'Muito satisfeito', en: 'Very satisfied', es: 'Muy satisfecho' },
} satisfies Record<string, Translated>;

export const backLabel: Translated = wording.back;

/** On the button that opens a list. */
export const optionsLabel: Translated = { pt: 'Ver opções', en: 'See options', es: 'Ver opciones' };

/** Only agents read it. */
export const actedHeading: Translated = {
  pt: 'O que a IA fez',
  en: 'What the AI did',
  es: 'Lo que hizo la IA',
};

/** When a bot fails. */
export const personComing: Translated = {
  pt: 'Não consegui responder agora. Uma pessoa da nossa equipe vai continuar seu atendimento.',
  en: 'I could not answer just now. One of our team will take it from here.',
  es: 'No pude responder ahora. Una persona de nuestro equipo seguirá con tu atención.',
};

/** For an answer to a flow that does not fit. */
export const retryWording: Record<AnswerType | 'choice' | 'writing', Translated> = {
  choice: {
    pt: 'Não entendi. Responda com o número de uma opção, ou escreva *atendente*.',
    en: 'I did not understand. Answer with the number of a choice, or write *agent*.',
    es: 'No entendí. Responde con el número de una opción, o escribe *agente*.',
  },
  text: {
    pt: 'Não entendi. Para falar com uma pessoa, escreva *atendente*.',
    en: 'I did not understand. To talk to a person, write *agent*.',
    es: 'No entendí. Para hablar con una persona, escribe *agente*.',
  },
  writing: {
    pt: 'Responda por escrito, por favor. Para falar com uma pessoa, escreva *atendente*.',
    en: 'Please answer in writing. To talk to a person, write *agent*.',
    es: 'Responde por escrito, por favor. Para hablar con una persona, escribe *agente*.',
  },
  number: {
    pt: 'Não entendi. Responda com um número, como 12.',
    en: 'I did not understand. Answer with a number, such as 12.',
    es: 'No entendí. Responde con un número, como 12.',
  },
  money: {
    pt: 'Não entendi. Responda com um valor, como R$ 1.500,00.',
    en: 'I did not understand. Answer with an amount, such as 1500.00.',
    es: 'No entendí. Responde con un importe, como 1.500,00.',
  },
  date: {
    pt: 'Não entendi. Responda com dia, mês e ano, como 31/12/1990.',
    en: 'I did not understand. Answer with the day, month and year, such as 31/12/1990.',
    es: 'No entendí. Responde con día, mes y año, como 31/12/1990.',
  },
  email: {
    pt: 'Esse e-mail não parece certo. Pode escrever de novo, como nome@exemplo.com?',
    en: 'That e-mail does not look right. Could you write it again, as in name@example.com?',
    es: 'Ese correo no parece correcto. ¿Puedes escribirlo de nuevo, como nombre@ejemplo.com?',
  },
  taxId: {
    pt: 'Esse CPF ou CNPJ não confere. Pode escrever de novo?',
    en: 'That CPF or CNPJ does not check out. Could you write it again?',
    es: 'Ese CPF o CNPJ no es válido. ¿Puedes escribirlo de nuevo?',
  },
  file: {
    pt: 'Envie uma foto ou um arquivo, por favor.',
    en: 'Please send a photo or a file.',
    es: 'Envía una foto o un archivo, por favor.',
  },
};
