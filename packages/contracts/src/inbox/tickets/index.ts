export * from './endpoints.ts';
export * from './ticket.ts';
export * from './ticketFields.ts';
export * from './visibility.ts';
