import type { Texts } from '../../../ui/index.ts';

export const texts = {
  monday: { pt: 'Segunda-feira', en: 'Monday', es: 'Lunes' },
  tuesday: { pt: 'Terça-feira', en: 'Tuesday', es: 'Martes' },
  wednesday: { pt: 'Quarta-feira', en: 'Wednesday', es: 'Miércoles' },
  thursday: { pt: 'Quinta-feira', en: 'Thursday', es: 'Jueves' },
  friday: { pt: 'Sexta-feira', en: 'Friday', es: 'Viernes' },
  saturday: { pt: 'Sábado', en: 'Saturday', es: 'Sábado' },
  sunday: { pt: 'Domingo', en: 'Sunday', es: 'Domingo' },
  startTime: { pt: 'abre às', en: 'opens at', es: 'abre a las' },
  endTime: { pt: 'fecha às', en: 'closes at', es: 'cierra a las' },
  breakStart: { pt: 'início do intervalo', en: 'start of the break', es: 'inicio del descanso' },
  breakEnd: { pt: 'fim do intervalo', en: 'end of the break', es: 'fin del descanso' },
  break: { pt: 'Intervalo', en: 'Break', es: 'Descanso' },
  addBreak: { pt: 'adicionar intervalo', en: 'add a break', es: 'añadir un descanso' },
  removeBreak: { pt: 'remover intervalo', en: 'remove the break', es: 'quitar el descanso' },
  closed: { pt: 'Fechado', en: 'Closed', es: 'Cerrado' },
  hint: {
    pt: 'Em branco, abre o dia todo. Um fim antes do início passa da meia-noite.',
    en: 'Left blank, it is open all day. An end before the start runs past midnight.',
    es: 'En blanco, abre todo el día. Un fin anterior al inicio pasa de la medianoche.',
  },
  copyMonday: {
    pt: 'Repetir segunda até sexta',
    en: 'Copy Monday up to Friday',
    es: 'Repetir lunes hasta viernes',
  },
  unset: {
    pt: 'Estes horários são uma sugestão, e só valem depois de salvos.',
    en: 'These hours are a suggestion, and count only once they are saved.',
    es: 'Estos horarios son una sugerencia, y solo valen una vez guardados.',
  },
  whereTheNoticeIs: {
    pt: 'Os horários valem para as conexões que têm uma mensagem de fora de expediente.',
    en: 'The hours count for connections that have an out-of-hours message.',
    es: 'Los horarios valen para las conexiones que tienen un mensaje de fuera de horario.',
  },
  saved: { pt: 'Horários atualizados com sucesso.', en: 'Hours updated.', es: 'Horarios actualizados.' },
  holidays: { pt: 'Feriados', en: 'Holidays', es: 'Festivos' },
  holidaysHint: {
    pt: 'Dias em que a empresa e todas as filas fecham.',
    en: 'Days on which the company and every queue are closed.',
    es: 'Días en que cierran la empresa y todas las colas.',
  },
  addOnce: { pt: 'Só neste ano', en: 'That year only', es: 'Solo ese año' },
  addYearly: { pt: 'Todo ano', en: 'Every year', es: 'Cada año' },
} satisfies Texts;
