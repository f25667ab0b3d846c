import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Tarefas', en: 'Tasks', es: 'Tareas' },
  description: {
    pt: 'O que não pode ser esquecido, com lembrete na hora.',
    en: 'What must not be forgotten, with a reminder when it is due.',
    es: 'Lo que no se puede olvidar, con recordatorio a su hora.',
  },
  mine: { pt: 'Minhas', en: 'Mine', es: 'Mías' },
  given: { pt: 'Dadas a colegas', en: 'Given to colleagues', es: 'Dadas a colegas' },
  done: { pt: 'Concluídas', en: 'Done', es: 'Hechas' },
  newTask: { pt: 'Nova tarefa', en: 'New task', es: 'Nueva tarea' },
  editTask: { pt: 'Editar tarefa', en: 'Edit task', es: 'Editar tarea' },
  add: { pt: 'Adicionar', en: 'Add', es: 'Añadir' },
  more: { pt: 'Com prazo ou responsável', en: 'With a time or an owner', es: 'Con plazo o responsable' },
  what: { pt: 'O que fazer', en: 'What to do', es: 'Qué hacer' },
  dueAt: { pt: 'Prazo', en: 'Due', es: 'Plazo' },
  dueAtHint: {
    pt: 'O responsável é lembrado nessa hora.',
    en: 'Its owner is reminded then.',
    es: 'Se le recuerda al responsable a esa hora.',
  },
  past: { pt: 'Essa hora já passou', en: 'That time has passed', es: 'Esa hora ya pasó' },
  owner: { pt: 'Responsável', en: 'Owner', es: 'Responsable' },
  contact: { pt: 'Contato', en: 'Contact', es: 'Contacto' },
  contactHint: {
    pt: 'Com um contato, os colegas também veem a tarefa.',
    en: 'With a contact, colleagues see the task too.',
    es: 'Con un contacto, los colegas también ven la tarea.',
  },
  late: { pt: 'Atrasada', en: 'Overdue', es: 'Atrasada' },
  from: { pt: 'de {name}', en: 'from {name}', es: 'de {name}' },
  saved: { pt: 'Tarefa salva.', en: 'Task saved.', es: 'Tarea guardada.' },
  finished: { pt: 'Tarefa concluída.', en: 'Task done.', es: 'Tarea hecha.' },
  deleteText: {
    pt: 'Ela some para todos que a veem.',
    en: 'It goes for all who see it.',
    es: 'Desaparece para todos los que la ven.',
  },
  empty: { pt: 'Nada a fazer', en: 'Nothing to do', es: 'Nada que hacer' },
  emptyText: {
    pt: 'Anote aqui o que não pode esquecer.',
    en: 'Note here what you must not forget.',
    es: 'Anota aquí lo que no puedes olvidar.',
  },
  noneDone: { pt: 'Nada concluído ainda', en: 'Nothing done yet', es: 'Nada hecho todavía' },
} satisfies Texts;
