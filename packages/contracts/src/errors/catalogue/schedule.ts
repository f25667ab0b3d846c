import { error } from './error.ts';

export const scheduleErrors = {
  ERR_NO_SCHEDULE_FOUND: error(
    404,
    'Nenhum agendamento encontrado com este ID.',
    'No schedule found with this ID.',
    'No se encontró ninguna programación con este ID.',
  ),
  ERR_SCHEDULE_HAS_LEFT: error(
    409,
    'Esta mensagem já foi entregue ao WhatsApp e não pode mais ser alterada aqui.',
    'This message has been handed to WhatsApp, and can no longer be changed here.',
    'Este mensaje ya se entregó a WhatsApp y ya no se puede cambiar aquí.',
  ),
  ERR_SCHEDULE_NOT_FAILED: error(
    409,
    'Só um agendamento com erro pode ser reenviado.',
    'Only a failed schedule can be sent again.',
    'Solo se puede reenviar una programación con error.',
  ),
  ERR_SCHEDULE_TOO_LATE: error(
    422,
    'A mensagem não foi enviada porque já estava mais de 24 horas atrasada.',
    'The message was not sent, because it was more than 24 hours late.',
    'El mensaje no se envió porque llevaba más de 24 horas de retraso.',
  ),
  ERR_SCHEDULE_DISCARDED: error(
    422,
    'A mensagem foi excluída da conversa antes de sair.',
    'The message was deleted from the chat before it left.',
    'El mensaje se eliminó del chat antes de salir.',
  ),
  ERR_SCHEDULE_PAUSED: error(
    409,
    'Veio de outro sistema e está pausado. Salve-o para que saia na hora marcada.',
    'It came from another system, and is paused. Save it, and it leaves at its time.',
    'Vino de otro sistema y está en pausa. Guárdalo para que salga a su hora.',
  ),
  ERR_SCHEDULE_SUSPENDED: error(
    422,
    'Na hora do envio, a empresa estava suspensa ou com a assinatura vencida.',
    'When it fell due, the company was suspended or its subscription had run out.',
    'A la hora del envío, la empresa estaba suspendida o con la suscripción vencida.',
  ),
};
