import { Check, CircleAlert, Clock, Send } from 'lucide-react';

export const statusMarks = {
  PENDENTE: { icon: Clock, tone: 'primary.main' },
  AGENDADA: { icon: Send, tone: 'warning.main' },
  ENVIADA: { icon: Check, tone: 'success.main' },
  ERRO: { icon: CircleAlert, tone: 'error.main' },
};
