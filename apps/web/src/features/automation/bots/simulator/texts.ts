import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  simulator: { pt: 'Simulador', en: 'Simulator', es: 'Simulador' },
  botOf: { pt: 'Robô de {name}', en: 'Bot of {name}', es: 'Bot de {name}' },
  connection: { pt: 'Conexão', en: 'Connection', es: 'Conexión' },
  noConnection: {
    pt: 'Para testar o menu, ponha esta fila em uma conexão.',
    en: 'To try the menu, add this queue to a connection.',
    es: 'Para probar el menú, añade esta cola a una conexión.',
  },
  at: {
    pt: 'Simular este horário (em branco, agora)',
    en: 'Pretend it is (blank for now)',
    es: 'Simular esta hora (en blanco, ahora)',
  },
  restart: { pt: 'Recomeçar', en: 'Start over', es: 'Reiniciar' },
  writeFirst: { pt: 'Converse com o robô', en: 'Chat with the bot', es: 'Conversa con el bot' },
  nothingIsSent: {
    pt: 'Nada sai pelo WhatsApp, e nenhum ticket é aberto.',
    en: 'Nothing goes out on WhatsApp, and no ticket is opened.',
    es: 'Nada sale por WhatsApp, y no se abre ningún ticket.',
  },
  write: { pt: 'Escreva como o cliente', en: 'Write as the customer', es: 'Escribe como el cliente' },
  send: { pt: 'Enviar', en: 'Send', es: 'Enviar' },
  file: { pt: 'Arquivo: {name}', en: 'File: {name}', es: 'Archivo: {name}' },
  thinking: { pt: 'Respondendo…', en: 'Answering…', es: 'Respondiendo…' },
  silent: { pt: 'O robô não responde', en: 'The bot says nothing', es: 'El bot no responde' },
  queued: { pt: 'Entrou na fila {name}', en: 'Joined the queue {name}', es: 'Entró en la cola {name}' },
  forwarded: {
    pt: 'Uma mensagem de verdade iria para o n8n ou o webhook',
    en: 'A real message would go to n8n or the webhook',
    es: 'Un mensaje real iría a n8n o al webhook',
  },
  finished: {
    pt: 'Agora o ticket espera a equipe',
    en: 'The ticket now waits for the team',
    es: 'Ahora el ticket espera al equipo',
  },
  closed: {
    pt: 'O robô resolveu o ticket',
    en: 'The bot resolved the ticket',
    es: 'El bot resolvió el ticket',
  },
  requestsAreMade: {
    pt: 'As chamadas HTTP de um fluxo são feitas de verdade.',
    en: "A flow's HTTP requests are really made.",
    es: 'Las llamadas HTTP de un flujo se hacen de verdad.',
  },
  pretendFile: { pt: 'Simular um arquivo', en: 'Pretend to send a file', es: 'Simular un archivo' },
  fileName: { pt: 'documento.pdf', en: 'document.pdf', es: 'documento.pdf' },
  noAnswer: { pt: 'Ficar sem responder', en: 'Give no answer', es: 'No responder' },
  unanswered: {
    pt: 'O cliente não respondeu',
    en: 'The customer gave no answer',
    es: 'El cliente no respondió',
  },
  saved: { pt: 'Guardou {name}: {value}', en: 'Kept {name}: {value}', es: 'Guardó {name}: {value}' },
  acted: { pt: 'Faria isto: {action}', en: 'It would do this: {action}', es: 'Haría esto: {action}' },
  waited: { pt: 'Esperou {time}', en: 'Waited {time}', es: 'Esperó {time}' },
  noted: { pt: 'Resumo para a equipe', en: 'Summary for the team', es: 'Resumen para el equipo' },
} satisfies Texts;
