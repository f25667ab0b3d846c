import type { Texts } from '../../../ui/index.ts';

export const texts = {
  template: { pt: 'Modelo', en: 'Template', es: 'Plantilla' },
  choose: { pt: 'Escolha um modelo', en: 'Choose a template', es: 'Elige una plantilla' },
  none: {
    pt: 'Esta conexão não tem modelos aprovados. Crie-os no Gerenciador do WhatsApp, na Meta.',
    en: "This connection has no approved template. Make some in Meta's WhatsApp Manager.",
    es: 'Esta conexión no tiene plantillas aprobadas. Créalas en el Administrador de WhatsApp, en Meta.',
  },
  leftOut: {
    pt: 'Fora da lista, sem aprovação ou com partes não suportadas: {names}',
    en: 'Left out, as not approved or not supported: {names}',
    es: 'Fuera de la lista, sin aprobación o con partes no admitidas: {names}',
  },
  sync: {
    pt: 'Buscar os modelos na Meta',
    en: 'Fetch the templates from Meta',
    es: 'Buscar las plantillas en Meta',
  },
  synced: { pt: 'Modelos atualizados.', en: 'Templates updated.', es: 'Plantillas actualizadas.' },
  body: { pt: 'Variável {name}', en: 'Variable {name}', es: 'Variable {name}' },
  header: {
    pt: 'Variável {name} do cabeçalho',
    en: 'Variable {name} of the header',
    es: 'Variable {name} del encabezado',
  },
  button: {
    pt: 'Fim do link de “{name}”',
    en: 'End of the link of “{name}”',
    es: 'Final del enlace de «{name}»',
  },
  unfilled: {
    pt: 'Preencha as variáveis abaixo',
    en: 'Fill in the variables below',
    es: 'Completa las variables de abajo',
  },
  required: { pt: 'Obrigatório', en: 'Required', es: 'Obligatorio' },
  variablesHint: { pt: 'Aceita {names}', en: 'Takes {names}', es: 'Acepta {names}' },
  preview: { pt: 'Prévia do modelo', en: 'Preview of the template', es: 'Vista previa de la plantilla' },
  priced: {
    pt: 'A Meta cobra pela categoria: {category}.',
    en: 'Meta charges by category: {category}.',
    es: 'Meta cobra por categoría: {category}.',
  },
  image: {
    pt: 'Vai com a imagem anexada',
    en: 'Goes with the attached picture',
    es: 'Va con la imagen adjunta',
  },
  video: { pt: 'Vai com o vídeo anexado', en: 'Goes with the attached video', es: 'Va con el video adjunto' },
  document: {
    pt: 'Vai com o documento anexado',
    en: 'Goes with the attached document',
    es: 'Va con el documento adjunto',
  },
  file: { pt: 'Anexo do cabeçalho', en: "The header's attachment", es: 'Adjunto del encabezado' },
  sendTemplate: { pt: 'Enviar modelo', en: 'Send a template', es: 'Enviar plantilla' },
  send: { pt: 'Enviar', en: 'Send', es: 'Enviar' },
  timeLeft: {
    pt: 'Resposta livre por mais {time}',
    en: 'You can reply for another {time}',
    es: 'Respuesta libre por {time} más',
  },
  agentsTimeLeft: {
    pt: 'Passadas 24 horas, só pessoas podem responder, por mais {time}',
    en: 'Past 24 hours only people can reply, for another {time}',
    es: 'Pasadas 24 horas, solo las personas pueden responder, por {time} más',
  },
  isOver: {
    pt: 'A Meta só entrega respostas até {time} depois da última mensagem do cliente.',
    en: "Meta delivers replies only for {time} after the customer's last message.",
    es: 'Meta solo entrega respuestas hasta {time} después del último mensaje del cliente.',
  },
  isClosed: {
    pt: 'O cliente não escreveu nas últimas 24 horas. A Meta só entrega modelos aprovados.',
    en: 'The customer has not written in the last 24 hours. Meta delivers only approved templates.',
    es: 'El cliente no escribió en las últimas 24 horas. Meta solo entrega plantillas aprobadas.',
  },
  refusesMarketing: {
    pt: 'O cliente pediu para não receber marketing, e esses modelos não aparecem.',
    en: 'The customer has asked not to get marketing, so those templates are left out.',
    es: 'El cliente pidió no recibir marketing, y esas plantillas no aparecen.',
  },
} satisfies Texts;
