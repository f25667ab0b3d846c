import type { AuditKind } from '@balcao/contracts';
import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Auditoria', en: 'Audit log', es: 'Auditoría' },
  description: {
    pt: 'Quem entrou, alterou, espiou ou exportou, nos últimos dois anos.',
    en: 'Who signed in, changed, peeked or exported, over the last two years.',
    es: 'Quién entró, cambió, espió o exportó, en los últimos dos años.',
  },
  empty: {
    pt: 'Nada deste tipo até agora.',
    en: 'Nothing of this kind so far.',
    es: 'Nada de este tipo hasta ahora.',
  },
  all: { pt: 'Tudo', en: 'All', es: 'Todo' },
  signIn: { pt: 'Acessos', en: 'Sign-ins', es: 'Accesos' },
  change: { pt: 'Alterações', en: 'Changes', es: 'Cambios' },
  peek: { pt: 'Espiadas', en: 'Peeks', es: 'Vistazos' },
  export: { pt: 'Exportações', en: 'Exports', es: 'Exportaciones' },
  when: { pt: 'Quando', en: 'When', es: 'Cuándo' },
  who: { pt: 'Quem', en: 'Who', es: 'Quién' },
  what: { pt: 'O quê', en: 'What', es: 'Qué' },
  address: { pt: 'Endereço IP', en: 'IP address', es: 'Dirección IP' },
  commandLine: { pt: 'Linha de comando', en: 'Command line', es: 'Línea de comandos' },
} satisfies Texts & Texts<AuditKind>;
