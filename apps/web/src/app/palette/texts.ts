import type { Texts } from '../../ui/index.ts';

export const texts = {
  palette: { pt: 'Comandos', en: 'Commands', es: 'Comandos' },
  placeholder: {
    pt: 'Busque uma ação, uma tela ou um ticket',
    en: 'Find an action, a screen or a ticket',
    es: 'Busca una acción, una pantalla o un ticket',
  },
  searching: { pt: 'Buscando…', en: 'Searching…', es: 'Buscando…' },
  shortcuts: { pt: 'Atalhos de teclado', en: 'Keyboard shortcuts', es: 'Atajos de teclado' },

  ticket: { pt: 'Este ticket', en: 'This ticket', es: 'Este ticket' },
  inbox: { pt: 'Atendimentos', en: 'Inbox', es: 'Tickets' },
  screens: { pt: 'Ir para', en: 'Go to', es: 'Ir a' },
  general: { pt: 'Geral', en: 'General', es: 'General' },
  found: { pt: 'Tickets', en: 'Tickets', es: 'Tickets' },
} satisfies Texts;
