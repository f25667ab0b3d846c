import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  title: { pt: 'Menu de {name}', en: 'Menu of {name}', es: 'Menú de {name}' },
  hint: {
    pt: 'O cliente responde com o número ou o nome; 0 volta, e # recomeça. Depois de uma opção sem subopções, ele espera a equipe.',
    en: 'The customer answers with a number or a name; 0 goes back, and # starts over. After an option with none under it, they wait for the team.',
    es: 'El cliente responde con el número o el nombre; 0 vuelve, y # reinicia. Tras una opción sin subopciones, espera al equipo.',
  },
  none: { pt: 'Esta fila não tem menu', en: 'This queue has no menu', es: 'Esta cola no tiene menú' },
  noneHint: {
    pt: 'Com opções, o robô responde as dúvidas comuns antes de chamar a equipe.',
    en: 'With options, the bot answers the common questions before it calls the team.',
    es: 'Con opciones, el bot responde las dudas comunes antes de llamar al equipo.',
  },
  add: { pt: 'Adicionar opção', en: 'Add option', es: 'Añadir opción' },
  edit: { pt: 'Editar opção', en: 'Edit option', es: 'Editar opción' },
  addUnder: {
    pt: 'Adicionar subopção a {name}',
    en: 'Add an option under {name}',
    es: 'Añadir subopción a {name}',
  },
  moveUp: { pt: 'Subir {name}', en: 'Move {name} up', es: 'Subir {name}' },
  optionTitle: { pt: 'Título', en: 'Title', es: 'Título' },
  optionTitleHint: {
    pt: 'Como aparece no menu.',
    en: 'As it appears in the menu.',
    es: 'Como aparece en el menú.',
  },
  message: { pt: 'Mensagem', en: 'Message', es: 'Mensaje' },
  attachment: { pt: 'Anexo', en: 'Attachment', es: 'Adjunto' },
  next: { pt: 'Depois', en: 'Then', es: 'Después' },
  goesOn: { pt: 'Continuar no menu', en: 'Stay in the menu', es: 'Seguir en el menú' },
  ends: { pt: 'Encerrar o robô', en: 'End the bot', es: 'Terminar el bot' },
  transfers: { pt: 'Transferir para {name}', en: 'Transfer to {name}', es: 'Transferir a {name}' },
  messageHint: {
    pt: 'Enviada a quem escolhe esta opção.',
    en: 'Sent to whoever chooses this option.',
    es: 'Se envía a quien elige esta opción.',
  },
  deleteWarning: {
    pt: 'As subopções também serão excluídas.',
    en: 'The options under it are deleted too.',
    es: 'Sus subopciones también se eliminan.',
  },
  toFlow: { pt: 'Transformar em fluxo', en: 'Turn into a flow', es: 'Convertir en flujo' },
  toFlowHint: {
    pt: 'Um fluxo também faz perguntas e guarda as respostas. O menu vale até você publicá-lo.',
    en: 'A flow can also ask questions and keep the answers. The menu stays until you publish it.',
    es: 'Un flujo también hace preguntas y guarda las respuestas. El menú sigue hasta que lo publiques.',
  },
} satisfies Texts;
