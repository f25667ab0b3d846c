export * from './askResponder.ts';
export * from './followTickets.ts';
export * from './hearCustomer.ts';
export * from './responders.ts';
export * from './simulate.ts';
export * from './tellBot.ts';
export * from './timers.ts';
