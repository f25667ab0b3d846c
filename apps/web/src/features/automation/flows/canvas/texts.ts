import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  canvas: { pt: 'Passos do fluxo', en: 'Steps of the flow', es: 'Pasos del flujo' },
  keys: {
    pt: 'Enter abre o passo, as setas o movem, e Delete o exclui. Tab leva às suas saídas.',
    en: 'Enter opens the step, the arrows move it, and Delete deletes it. Tab leads to its exits.',
    es: 'Enter abre el paso, las flechas lo mueven y Supr lo elimina. Tab lleva a sus salidas.',
  },
  moved: { pt: 'Movido para {x}, {y}', en: 'Moved to {x}, {y}', es: 'Movido a {x}, {y}' },
  add: { pt: 'Adicionar passo', en: 'Add step', es: 'Añadir paso' },
  addAfter: { pt: 'Adicionar passo em: {exit}', en: 'Add a step at: {exit}', es: 'Añadir paso en: {exit}' },
  arrange: { pt: 'Organizar', en: 'Arrange', es: 'Ordenar' },
  undo: { pt: 'Desfazer', en: 'Undo', es: 'Deshacer' },
  redo: { pt: 'Refazer', en: 'Redo', es: 'Rehacer' },
  copy: { pt: 'Copiar', en: 'Copy', es: 'Copiar' },
  paste: { pt: 'Colar', en: 'Paste', es: 'Pegar' },
  duplicate: { pt: 'Duplicar', en: 'Duplicate', es: 'Duplicar' },
  delete: { pt: 'Excluir', en: 'Delete', es: 'Eliminar' },
  copied: {
    pt: 'Copiado. Cole neste fluxo ou em outro.',
    en: 'Copied. Paste in this flow or another.',
    es: 'Copiado. Pega en este flujo o en otro.',
  },
  nothingCopied: { pt: 'Copie um passo primeiro.', en: 'Copy a step first.', es: 'Copia un paso primero.' },
  tooMany: {
    pt: 'Um fluxo tem no máximo {limit} passos.',
    en: 'A flow has at most {limit} steps.',
    es: 'Un flujo tiene como máximo {limit} pasos.',
  },
  zoomIn: { pt: 'Aproximar', en: 'Zoom in', es: 'Acercar' },
  zoomOut: { pt: 'Afastar', en: 'Zoom out', es: 'Alejar' },
  fit: { pt: 'Ver tudo', en: 'Show all', es: 'Ver todo' },
  counts: {
    pt: 'Passaram {passed} · saíram {left}',
    en: '{passed} passed · {left} left',
    es: 'Pasaron {passed} · salieron {left}',
  },
  waiting: { pt: 'aqui {count}', en: '{count} here', es: 'aquí {count}' },
} satisfies Texts;
