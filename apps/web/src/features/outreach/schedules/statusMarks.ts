import { Check, CircleAlert, CirclePause, Clock, Send } from 'lucide-react';

export const statusMarks = {
  PENDENTE: { icon: Clock, tone: 'primary.main' },
  held: { icon: CirclePause, tone: 'warning.main' },
  AGENDADA: { icon: Send, tone: 'warning.main' },
  ENVIADA: { icon: Check, tone: 'success.main' },
  ERRO: { icon: CircleAlert, tone: 'error.main' },
};
