import type { FlowStart } from '@balcao/contracts';
import type { Texts } from '../../../../ui/index.ts';
import type { NodeKind } from '../wording/stepIcons.ts';

export const stepHints: Texts<NodeKind> = {
  start: {
    pt: 'O fluxo roda a qualquer hora, e quem pede uma pessoa sempre é atendido por uma.',
    en: 'The flow runs at any hour, and whoever asks for a person always gets one.',
    es: 'El flujo corre a cualquier hora, y quien pide una persona siempre la consigue.',
  },
  message: {
    pt: 'Envia e segue adiante, sem esperar resposta.',
    en: 'Sends, and goes on without waiting for an answer.',
    es: 'Envía y sigue, sin esperar respuesta.',
  },
  choice: {
    pt: 'As opções saem como botões, lista ou texto numerado, conforme o canal.',
    en: 'The choices go as buttons, a list or a numbered text, as the channel allows.',
    es: 'Las opciones salen como botones, lista o texto numerado, según el canal.',
  },
  question: {
    pt: 'Espera a resposta e confere se ela serve.',
    en: 'Waits for the answer, and checks that it fits.',
    es: 'Espera la respuesta y comprueba que sirve.',
  },
  condition: {
    pt: 'Segue por Sim se o contato e as respostas atendem a tudo isto.',
    en: 'Takes Yes if the contact and the answers meet all of this.',
    es: 'Sigue por Sí si el contacto y las respuestas cumplen todo esto.',
  },
  hours: {
    pt: 'Um fluxo roda a qualquer hora. Este passo separa quem escreve fora do expediente.',
    en: 'A flow runs at any hour. This step sets apart those who write after hours.',
    es: 'Un flujo corre a cualquier hora. Este paso separa a quien escribe fuera del horario.',
  },
  wait: {
    pt: 'Deixa passar um tempo antes do próximo passo.',
    en: 'Lets some time pass before the next step.',
    es: 'Deja pasar un tiempo antes del siguiente paso.',
  },
  waitForReply: {
    pt: 'Espera qualquer mensagem do cliente, até o tempo acabar.',
    en: 'Waits for any message from the customer, until the time is up.',
    es: 'Espera cualquier mensaje del cliente, hasta que se acabe el tiempo.',
  },
  split: {
    pt: 'Divide os clientes ao acaso, para comparar caminhos.',
    en: 'Divides customers by chance, to compare branches.',
    es: 'Reparte a los clientes al azar, para comparar caminos.',
  },
  request: {
    pt: 'Chama outro sistema. Ao testar, a chamada é feita de verdade.',
    en: 'Calls another system. When you try the flow, the call is really made.',
    es: 'Llama a otro sistema. Al probar, la llamada se hace de verdad.',
  },
  aiAnswer: {
    pt: 'Responde uma vez ao que o cliente escreveu por último, com o prompt e a base de conhecimento.',
    en: 'Answers the customer’s last messages once, with the prompt and the knowledge base.',
    es: 'Responde una vez a lo último que escribió el cliente, con el prompt y la base de conocimiento.',
  },
  aiClassify: {
    pt: 'Lê a conversa e escolhe um caminho. Nada é dito ao cliente.',
    en: 'Reads the conversation and chooses a branch. Nothing is said to the customer.',
    es: 'Lee la conversación y elige un camino. No se le dice nada al cliente.',
  },
  aiExtract: {
    pt: 'Guarda o que o cliente já disse, se servir no campo. Nada é perguntado.',
    en: 'Keeps what the customer has already said, if it fits the field. Nothing is asked.',
    es: 'Guarda lo que el cliente ya dijo, si cabe en el campo. No se pregunta nada.',
  },
  flow: {
    pt: 'Roda outro fluxo publicado. Quando ele termina, este continua.',
    en: 'Runs another published flow. When it ends, this one goes on.',
    es: 'Ejecuta otro flujo publicado. Cuando termina, este continúa.',
  },
  action: {
    pt: 'Faz algo no ticket, no contato ou no negócio.',
    en: 'Does something to the ticket, the contact or the deal.',
    es: 'Hace algo en el ticket, el contacto o el negocio.',
  },
  handOver: {
    pt: 'Encerra o fluxo. A equipe recebe o ticket com um resumo das respostas.',
    en: 'Ends the flow. The team gets the ticket with a summary of the answers.',
    es: 'Termina el flujo. El equipo recibe el ticket con un resumen de las respuestas.',
  },
};

export const startHints: Texts<FlowStart['kind']> = {
  connection: {
    pt: 'Toma o lugar da saudação e do menu dela.',
    en: 'It takes the place of its greeting and menu.',
    es: 'Ocupa el lugar de su saludo y su menú.',
  },
  queue: {
    pt: 'Toma o lugar do menu desta fila.',
    en: "It takes the place of this queue's menu.",
    es: 'Ocupa el lugar del menú de esta cola.',
  },
  keyword: {
    pt: 'Separe com vírgulas. Valem em qualquer parte da primeira mensagem; depois, só como a mensagem inteira.',
    en: 'Separate them with commas. They count anywhere in the first message, and later only as the whole message.',
    es: 'Sepáralas con comas. Valen en cualquier parte del primer mensaje; después, solo como mensaje entero.',
  },
  ad: { pt: 'Em branco, qualquer anúncio.', en: 'Left blank, any ad.', es: 'En blanco, cualquier anuncio.' },
  link: {
    pt: 'Para quem chega por este link.',
    en: 'For those who come by this link.',
    es: 'Para quien llega por este enlace.',
  },
  campaign: {
    pt: 'Para quem responde a esta campanha.',
    en: 'For those who answer this campaign.',
    es: 'Para quien responde a esta campaña.',
  },
  agent: {
    pt: 'Aparece entre as ações do ticket, em Iniciar um fluxo.',
    en: "It is offered among the ticket's actions, under Start a flow.",
    es: 'Aparece entre las acciones del ticket, en Iniciar un flujo.',
  },
};
