export * from './handshake.ts';
export * from './signature.ts';
