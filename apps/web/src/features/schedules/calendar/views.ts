export const views = {
  month: { type: 'dayGridMonth', fixedWeekCount: false },
  week: { type: 'timeGridWeek' },
  workWeek: { type: 'timeGridWeek', weekends: false },
  day: { type: 'timeGridDay' },
  agenda: { type: 'list', duration: { days: 30 } },
};

export const viewNames = Object.keys(views) as (keyof typeof views)[];
