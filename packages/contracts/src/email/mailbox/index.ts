export * from './channel.ts';
export * from './endpoints.ts';
export * from './providerNames.ts';
export * from './providers.ts';
