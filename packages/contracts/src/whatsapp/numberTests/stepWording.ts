import type { Translated } from '../../infra/language/index.ts';
import type { StepResult, TestStep } from './numberTest.ts';

// The screen and the command line both say these.

export const stepTitles: Record<TestStep, Translated> = {
  textIn: { pt: 'Receber um texto', en: 'Receive a text', es: 'Recibir un texto' },
  textOut: { pt: 'Enviar um texto', en: 'Send a text', es: 'Enviar un texto' },
  deliveredIn: {
    pt: 'Receber a confirmação de entrega',
    en: 'Receive a delivery receipt',
    es: 'Recibir la confirmación de entrega',
  },
  readIn: {
    pt: 'Receber a confirmação de leitura',
    en: 'Receive a read receipt',
    es: 'Recibir la confirmación de lectura',
  },
  readOut: {
    pt: 'Enviar a confirmação de leitura',
    en: 'Send a read receipt',
    es: 'Enviar la confirmación de lectura',
  },
  editIn: { pt: 'Receber uma edição', en: 'Receive an edit', es: 'Recibir una edición' },
  editOut: { pt: 'Enviar uma edição', en: 'Send an edit', es: 'Enviar una edición' },
  pictureIn: { pt: 'Receber uma foto', en: 'Receive a picture', es: 'Recibir una foto' },
  pictureOut: { pt: 'Enviar uma foto', en: 'Send a picture', es: 'Enviar una foto' },
  voiceIn: { pt: 'Receber um áudio', en: 'Receive a voice note', es: 'Recibir una nota de voz' },
  voiceOut: { pt: 'Enviar um áudio', en: 'Send a voice note', es: 'Enviar una nota de voz' },
};

const prompts: Record<TestStep, Translated> = {
  textIn: {
    pt: 'No segundo celular, envie este código para o número.',
    en: 'From the second phone, send this code to the number.',
    es: 'Desde el segundo teléfono, envía este código al número.',
  },
  textOut: {
    pt: 'A resposta do Balcão apareceu no segundo celular?',
    en: "Did Balcão's reply appear on the second phone?",
    es: '¿Apareció la respuesta de Balcão en el segundo teléfono?',
  },
  deliveredIn: {
    pt: 'Deixe o segundo celular conectado à internet.',
    en: 'Keep the second phone online.',
    es: 'Mantén el segundo teléfono conectado a internet.',
  },
  readIn: {
    pt: 'Abra a conversa no segundo celular.',
    en: 'Open the chat on the second phone.',
    es: 'Abre el chat en el segundo teléfono.',
  },
  readOut: {
    pt: 'Os tiques da mensagem com o código ficaram azuis?',
    en: 'Did the ticks of the message with the code turn blue?',
    es: '¿Se pusieron azules las marcas del mensaje con el código?',
  },
  editIn: {
    pt: 'Toque e segure a mensagem com o código, escolha Editar e mude o texto.',
    en: 'Touch and hold the message with the code, choose Edit, and change its text.',
    es: 'Mantén pulsado el mensaje con el código, elige Editar y cambia el texto.',
  },
  editOut: {
    pt: 'A resposta do Balcão mudou, e aparece como editada?',
    en: "Did Balcão's reply change, and is it marked as edited?",
    es: '¿Cambió la respuesta de Balcão, y aparece como editada?',
  },
  pictureIn: {
    pt: 'Envie uma foto qualquer, sem visualização única.',
    en: 'Send any picture, but not as view once.',
    es: 'Envía cualquier foto, sin visualización única.',
  },
  pictureOut: {
    pt: 'Apareceu uma imagem de faixas coloridas, e ela abre?',
    en: 'Did a picture of coloured stripes appear, and does it open?',
    es: '¿Apareció una imagen de franjas de colores, y se abre?',
  },
  voiceIn: {
    pt: 'Grave e envie um áudio curto.',
    en: 'Record and send a short voice note.',
    es: 'Graba y envía una nota de voz corta.',
  },
  voiceOut: {
    pt: 'Chegou um áudio, e ele toca três notas?',
    en: 'Did a voice note arrive, and does it play three notes?',
    es: '¿Llegó una nota de voz, y suenan tres notas?',
  },
};

const sending: Translated = {
  pt: 'Enviando para o segundo celular…',
  en: 'Sending it to the second phone…',
  es: 'Enviando al segundo teléfono…',
};

/** What to do on the second phone, or what to look for there. */
export const promptFor = ({ step, state }: StepResult): Translated =>
  state === 'waiting' && step.endsWith('Out') ? sending : prompts[step];
