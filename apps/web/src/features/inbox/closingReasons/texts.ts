import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Motivos de encerramento', en: 'Closing reasons', es: 'Motivos de cierre' },
  description: {
    pt: 'Oferecidos ao resolver um ticket.',
    en: 'Offered when a ticket is resolved.',
    es: 'Se ofrecen al resolver un ticket.',
  },
  add: { pt: 'Adicionar motivo', en: 'Add reason', es: 'Añadir motivo' },
  edit: { pt: 'Editar motivo', en: 'Edit reason', es: 'Editar motivo' },
  empty: {
    pt: 'Crie motivos como Venda concluída e Sem resposta. Sem nenhum, um ticket é resolvido com um clique.',
    en: 'Create reasons such as Sale made and No answer. With none, a ticket is resolved in one click.',
    es: 'Crea motivos como Venta cerrada y Sin respuesta. Sin ninguno, un ticket se resuelve con un clic.',
  },
  saved: { pt: 'Motivo salvo.', en: 'Reason saved.', es: 'Motivo guardado.' },
  deleted: { pt: 'Motivo excluído.', en: 'Reason deleted.', es: 'Motivo eliminado.' },
  deleteWarning: {
    pt: 'Os tickets já resolvidos continuam com ele.',
    en: 'Tickets already resolved keep it.',
    es: 'Los tickets ya resueltos lo conservan.',
  },
} satisfies Texts;
