export * from './Connection.ts';
export * from './connectionService.ts';
export * from './connectionSession.ts';
export * from './connectionToken.ts';
export * from './rotateToken.ts';
