export { HolidaysField } from './HolidaysField.tsx';
export { HoursTab } from './HoursTab.tsx';
export { WeekField } from './WeekField.tsx';
export { wholeWeek } from './wholeWeek.ts';
