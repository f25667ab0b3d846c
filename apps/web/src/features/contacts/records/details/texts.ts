import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  openPage: { pt: 'Ver a ficha', en: 'Open the record', es: 'Ver la ficha' },
  tags: { pt: 'Tags do contato', en: "Contact's tags", es: 'Etiquetas del contacto' },
  addTag: { pt: 'Marcar o contato', en: 'Tag the contact', es: 'Etiquetar el contacto' },
  moreFields: { pt: 'Mais campos ({count})', en: 'More fields ({count})', es: 'Más campos ({count})' },
  misfit: {
    pt: 'Não serve para o tipo do campo.',
    en: "It does not fit the field's type.",
    es: 'No sirve para el tipo del campo.',
  },
  otherNumber: { pt: 'Também', en: 'Also', es: 'También' },
  hiddenIdentity: { pt: 'ID do WhatsApp', en: 'WhatsApp ID', es: 'ID de WhatsApp' },
  toldNumber: { pt: 'Informou', en: 'Gave', es: 'Informó' },
  unverified: { pt: 'não confirmado', en: 'not confirmed', es: 'sin confirmar' },
  clickId: { pt: 'ID do clique', en: 'Click ID', es: 'ID del clic' },
  bot: { pt: 'Robôs', en: 'Bots', es: 'Bots' },
  botsAnswer: { pt: 'Respondem', en: 'Answer', es: 'Responden' },
  botsKeepOut: { pt: 'Não respondem', en: 'Do not answer', es: 'No responden' },

  campaigns: { pt: 'Campanhas', en: 'Campaigns', es: 'Campañas' },
  consentedOn: { pt: 'Consentiu em {date}', en: 'Consented on {date}', es: 'Consintió el {date}' },
  addConsent: { pt: 'Registrar consentimento', en: 'Record consent', es: 'Registrar consentimiento' },
  how: { pt: 'Como o cliente concordou', en: 'How the customer agreed', es: 'Cómo aceptó el cliente' },
  note: { pt: 'Detalhes', en: 'Details', es: 'Detalles' },
  noteHint: {
    pt: 'Qual formulário ou contrato, por exemplo.',
    en: 'Which form or contract, for example.',
    es: 'Qué formulario o contrato, por ejemplo.',
  },
  optOut: { pt: 'Não enviar campanhas', en: 'Send no campaigns', es: 'No enviar campañas' },
  hasOptedOut: { pt: 'Não recebe campanhas', en: 'Gets no campaigns', es: 'No recibe campañas' },
  optOutWarning: {
    pt: 'O contato sai de todas as campanhas. O atendimento e os agendamentos continuam. Só um administrador desfaz.',
    en: 'The contact leaves all campaigns. Replies and schedules still reach them. Only an admin can undo it.',
    es: 'El contacto sale de todas las campañas. La atención y las programaciones siguen. Solo un administrador lo deshace.',
  },
  confirmOptOut: { pt: 'Descadastrar', en: 'Opt out', es: 'Dar de baja' },
} satisfies Texts;
