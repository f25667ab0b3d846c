import type { ConsentDraft, WithdrawalWay } from '@balcao/contracts';
import type { Texts } from '../../../ui/index.ts';

export const consentWayNames: Texts<ConsentDraft['how'] | WithdrawalWay> = {
  chat: { pt: 'Na conversa', en: 'In the chat', es: 'En el chat' },
  form: { pt: 'Em um formulário', en: 'On a form', es: 'En un formulario' },
  inPerson: { pt: 'Pessoalmente', en: 'In person', es: 'En persona' },
  phone: { pt: 'Por telefone', en: 'By phone', es: 'Por teléfono' },
  other: { pt: 'De outro modo', en: 'Another way', es: 'De otro modo' },
  message: { pt: 'Por mensagem', en: 'By message', es: 'Por mensaje' },
  staff: { pt: 'Pela equipe', en: 'Through the team', es: 'Por el equipo' },
  whatsapp: { pt: 'Nos ajustes do WhatsApp', en: "In WhatsApp's settings", es: 'En los ajustes de WhatsApp' },
};
