import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Tarefas', en: 'To-do list', es: 'Tareas' },
  description: {
    pt: 'Só suas, guardadas neste navegador.',
    en: 'Yours alone, kept in this browser.',
    es: 'Solo tuyas, guardadas en este navegador.',
  },
  newTask: { pt: 'Nova tarefa', en: 'New task', es: 'Nueva tarea' },
  add: { pt: 'Adicionar', en: 'Add', es: 'Añadir' },
  empty: { pt: 'Nada a fazer', en: 'Nothing to do', es: 'Nada que hacer' },
  emptyText: {
    pt: 'Anote aqui o que não pode esquecer.',
    en: 'Note here what you must not forget.',
    es: 'Anota aquí lo que no puedes olvidar.',
  },
} satisfies Texts;
