const titleFormat = { day: 'numeric', month: 'short', year: 'numeric' } as const;

export const views = {
  month: { type: 'dayGridMonth', fixedWeekCount: false },
  week: { type: 'timeGridWeek', titleFormat },
  workWeek: { type: 'timeGridWeek', weekends: false, titleFormat },
  day: { type: 'timeGridDay' },
  agenda: { type: 'list', duration: { days: 30 }, titleFormat },
};

export const viewNames = Object.keys(views) as (keyof typeof views)[];
