export * from './endpoints.ts';
export * from './ticket.ts';
export * from './visibility.ts';
