export * from './channel.ts';
export * from './deleteSessions.ts';
export * from './requestPairingCode.ts';
export * from './webVersion.ts';
