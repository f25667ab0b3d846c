import type { RecipeName } from '@balcao/contracts';
import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Receitas', en: 'Recipes', es: 'Recetas' },
  description: {
    pt: 'Fluxos e regras prontos. Cada um chega desligado, para você testar e ajustar antes.',
    en: 'Ready-made flows and rules. Each arrives turned off, so that you can try and change it first.',
    es: 'Flujos y reglas listos. Cada uno llega desactivado, para que lo pruebes y ajustes antes.',
  },
  use: { pt: 'Usar', en: 'Use', es: 'Usar' },
  useOne: { pt: 'Usar {name}', en: 'Use {name}', es: 'Usar {name}' },
  install: { pt: 'Instalar e testar', en: 'Install and try', es: 'Instalar y probar' },
  connection: { pt: 'Conexão', en: 'Connection', es: 'Conexión' },
  queue: { pt: 'Fila', en: 'Queue', es: 'Cola' },
  choose: { pt: 'Escolha…', en: 'Choose…', es: 'Elige…' },
  after: { pt: 'Depois de', en: 'After', es: 'Después de' },
  message: { pt: 'Mensagem', en: 'Message', es: 'Mensaje' },
  words: { pt: 'Palavras', en: 'Words', es: 'Palabras' },
  wordsExample: { pt: 'boleto, segunda via', en: 'invoice, refund', es: 'factura, reembolso' },
  areaCodes: { pt: 'Ou DDDs', en: 'Or area codes', es: 'O códigos de área' },
  followUpText: {
    pt: 'Oi, {{firstName}}! Ficou alguma dúvida? Estamos por aqui.',
    en: 'Hi, {{firstName}}! Any questions left? We are here.',
    es: '¡Hola, {{firstName}}! ¿Te quedó alguna duda? Aquí estamos.',
  },
  chaseChargeText: {
    pt: 'Oi, {{firstName}}! Ainda não recebemos o seu Pix. Precisa de ajuda?',
    en: 'Hi, {{firstName}}! We have not had your Pix yet. Do you need help?',
    es: '¡Hola, {{firstName}}! Aún no recibimos tu Pix. ¿Necesitas ayuda?',
  },
  birthdayText: {
    pt: 'Feliz aniversário, {{firstName}}! Toda a nossa equipe deseja um ótimo dia.',
    en: 'Happy birthday, {{firstName}}! All of our team wishes you a great day.',
    es: '¡Feliz cumpleaños, {{firstName}}! Todo nuestro equipo te desea un gran día.',
  },
} satisfies Texts;

export const purposes: Texts<RecipeName> = {
  qualifyLead: {
    pt: 'Pede o e-mail e a cidade de quem chega, e passa a conversa à equipe. Fica no lugar do menu da conexão.',
    en: "Asks newcomers for their e-mail and city, and hands over to the team. It takes the place of the connection's menu.",
    es: 'Pide el correo y la ciudad a quien llega, y pasa la conversación al equipo. Ocupa el lugar del menú de la conexión.',
  },
  followUp: {
    pt: 'Escreve uma vez para quem parou de responder a um atendente.',
    en: 'Writes once to a customer who has stopped answering an agent.',
    es: 'Escribe una vez a quien dejó de responder a un agente.',
  },
  chaseCharge: {
    pt: 'Lembra o cliente de uma cobrança que ele ainda não pagou.',
    en: 'Reminds a customer of a charge that they have not paid.',
    es: 'Recuerda al cliente un cobro que aún no pagó.',
  },
  birthday: {
    pt: 'Dá os parabéns às 9h, todo ano, a quem tem a data no cadastro.',
    en: 'Greets, at 9:00 every year, whoever has the date on record.',
    es: 'Felicita a las 9:00, cada año, a quien tiene la fecha en su ficha.',
  },
  survey: {
    pt: 'Depois de uma venda, pergunta como foi. Quem não gostou vai para a equipe.',
    en: 'After a sale, asks how it went. Whoever was unhappy goes to the team.',
    es: 'Después de una venta, pregunta cómo fue. Quien no quedó contento pasa al equipo.',
  },
  route: {
    pt: 'Leva quem espera para a fila certa, pelo que escreveu ou pelo DDD.',
    en: 'Sends a waiting customer to the right queue, by what they wrote or by their area code.',
    es: 'Lleva a quien espera a la cola correcta, por lo que escribió o por su código de área.',
  },
};
