import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  selection: { pt: 'Seleção', en: 'Selection', es: 'Selección' },
  all: {
    pt: 'Selecionar todos os carregados',
    en: 'Select all that are loaded',
    es: 'Seleccionar todos los cargados',
  },
  count: { pt: '{count} de {loaded}', en: '{count} of {loaded}', es: '{count} de {loaded}' },
  assign: { pt: 'Atribuir', en: 'Assign', es: 'Asignar' },
  tag: { pt: 'Adicionar tag', en: 'Add tag', es: 'Añadir etiqueta' },
  resolve: { pt: 'Resolver', en: 'Resolve', es: 'Resolver' },
  one: { pt: '{task}: 1 ticket', en: '{task}: 1 ticket', es: '{task}: 1 ticket' },
  many: { pt: '{task}: {count} tickets', en: '{task}: {count} tickets', es: '{task}: {count} tickets' },
  tagLabel: { pt: 'Tag', en: 'Tag', es: 'Etiqueta' },
  pickTag: { pt: 'Selecione uma tag', en: 'Select a tag', es: 'Selecciona una etiqueta' },
  sameQueue: {
    pt: 'Manter a fila de cada um',
    en: 'Keep the queue of each',
    es: 'Mantener la cola de cada uno',
  },
  haveFailed: {
    pt: 'Há mensagem que não chegou a: {names}.',
    en: 'A message did not reach: {names}.',
    es: 'Hay un mensaje que no llegó a: {names}.',
  },
  resolveText: {
    pt: 'Eles vão para Resolvidos, onde podem ser reabertos.',
    en: 'They go to Resolved, where they can be reopened.',
    es: 'Pasan a Resueltos, donde se pueden reabrir.',
  },
  done: {
    pt: 'Concluídos: {done} de {count}',
    en: 'Done: {done} of {count}',
    es: 'Hechos: {done} de {count}',
  },
  stop: { pt: 'Parar', en: 'Stop', es: 'Detener' },
  refused: {
    pt: 'Estes foram recusados e ficaram como estavam:',
    en: 'These were refused, and are as they were:',
    es: 'Estos fueron rechazados y quedaron como estaban:',
  },
} satisfies Texts;
