import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Respostas rápidas', en: 'Quick messages', es: 'Respuestas rápidas' },
  description: {
    pt: 'Na conversa, digite / e o atalho para usar uma.',
    en: 'In a chat, type / and the shortcut to use one.',
    es: 'En un chat, escribe / y el atajo para usar una.',
  },
  add: { pt: 'Adicionar resposta', en: 'Add message', es: 'Añadir respuesta' },
  edit: { pt: 'Editar resposta', en: 'Edit message', es: 'Editar respuesta' },
  empty: {
    pt: 'Guarde o que você escreve todo dia: o endereço, o horário, a tabela de preços.',
    en: 'Keep what you write every day: the address, the opening hours, the price list.',
    es: 'Guarda lo que escribes cada día: la dirección, el horario, la lista de precios.',
  },
  saved: {
    pt: 'Resposta salva com sucesso.',
    en: 'Message saved successfully.',
    es: 'Respuesta guardada con éxito.',
  },
  deleted: { pt: 'Resposta excluída.', en: 'Message deleted.', es: 'Respuesta eliminada.' },
  deleteWarning: {
    pt: 'As mensagens já enviadas não mudam.',
    en: 'Messages already sent do not change.',
    es: 'Los mensajes ya enviados no cambian.',
  },
  shortcode: { pt: 'Atalho', en: 'Shortcut', es: 'Atajo' },
  message: { pt: 'Resposta', en: 'Message', es: 'Respuesta' },
  messageHint: {
    pt: 'Aceita variáveis: {variables}',
    en: 'Takes variables: {variables}',
    es: 'Admite variables: {variables}',
  },
  general: { pt: 'Geral', en: 'General', es: 'General' },
  generalHint: {
    pt: 'Toda a equipe pode usar e editar.',
    en: 'The whole team can use and edit it.',
    es: 'Todo el equipo puede usarla y editarla.',
  },
  active: { pt: 'Ativa', en: 'Active', es: 'Activa' },
  activeHint: {
    pt: 'Aparece nas sugestões da conversa.',
    en: "Appears among the chat's suggestions.",
    es: 'Aparece en las sugerencias del chat.',
  },
  inactive: { pt: 'Inativa', en: 'Inactive', es: 'Inactiva' },
  attachment: { pt: 'Anexo', en: 'Attachment', es: 'Adjunto' },
  noAttachment: { pt: 'Sem anexo', en: 'No attachment', es: 'Sin adjunto' },
} satisfies Texts;
