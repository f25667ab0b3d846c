import type { Translated } from '@balcao/contracts';

/** What the recipes' flows say, and the fields that they fill. */
export const wording = {
  askEmail: {
    pt: 'Olá, {{firstName}}! Para adiantar seu atendimento, qual é o seu e-mail?',
    en: 'Hello, {{firstName}}! So that we can help you sooner, what is your e-mail?',
    es: '¡Hola, {{firstName}}! Para atenderte antes, ¿cuál es tu correo?',
  },
  askCity: { pt: 'Em que cidade você mora?', en: 'Which city do you live in?', es: '¿En qué ciudad vives?' },
  handOver: {
    pt: 'Obrigado! Uma pessoa da nossa equipe já vai falar com você.',
    en: 'Thank you! One of our team will be with you shortly.',
    es: '¡Gracias! Una persona de nuestro equipo te atenderá en breve.',
  },
  city: { pt: 'Cidade', en: 'City', es: 'Ciudad' },
  birthday: { pt: 'Aniversário', en: 'Birthday', es: 'Cumpleaños' },

  satisfaction: { pt: 'Satisfação', en: 'Satisfaction', es: 'Satisfacción' },
  askHowItWent: {
    pt: 'Olá, {{firstName}}! Como foi a sua compra com a gente?',
    en: 'Hello, {{firstName}}! How was your purchase with us?',
    es: '¡Hola, {{firstName}}! ¿Cómo fue tu compra con nosotros?',
  },
  great: { pt: 'Ótima', en: 'Great', es: 'Excelente' },
  good: { pt: 'Boa', en: 'Good', es: 'Buena' },
  bad: { pt: 'Ruim', en: 'Bad', es: 'Mala' },
  thanks: {
    pt: 'Que bom! Obrigado por responder.',
    en: 'Glad to hear it! Thank you.',
    es: '¡Qué bien! Gracias por responder.',
  },
  askWhatWentWrong: {
    pt: 'Sentimos muito. O que aconteceu?',
    en: 'We are sorry. What happened?',
    es: 'Lo sentimos. ¿Qué pasó?',
  },
} satisfies Record<string, Translated>;
