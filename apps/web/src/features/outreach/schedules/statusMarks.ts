import type { Schedule } from '@balcao/contracts';
import { Ban, Check, CircleAlert, CirclePause, Clock, Send } from 'lucide-react';

export const statusMarks = {
  PENDENTE: { icon: Clock, tone: 'primary.main' },
  held: { icon: CirclePause, tone: 'warning.main' },
  AGENDADA: { icon: Send, tone: 'warning.main' },
  ENVIADA: { icon: Check, tone: 'success.main' },
  ERRO: { icon: CircleAlert, tone: 'error.main' },
  cancelled: { icon: Ban, tone: 'text.secondary' },
};

/** One that cancelled itself, as it was asked to, has not failed. */
export const shownStatusOf = ({ status, heldFor, failure }: Schedule): keyof typeof statusMarks =>
  heldFor ? 'held' : failure === 'ERR_SCHEDULE_CUSTOMER_WROTE' ? 'cancelled' : status;
